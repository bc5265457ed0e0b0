// A sample is shown in front of the reader's own files, which wait until it is put away.
import { html } from "../../js/ui/html.js";
import { patch } from "../../js/ui/patch.js";
import { say } from "../../js/ui/say.js";
import { SAMPLES } from "../model/samples.js";
import { all, byId, onClick } from "./dom.js";

/** @param {import("../model/bench.js").Bench} bench */
export function startSamples(bench) {
  const { inputs } = bench;
  const note = byId("sample-note");

  onClick(byId("du-lieu"), "[data-sample]", ({ dataset: { sample } }) => {
    const { metric, files } = SAMPLES[sample];
    bench.showSample(
      metric,
      files.map((file) => ({ ...file, sample })),
    );
  });
  onClick(note, "[data-back]", () => {
    inputs.setOwn(inputs.own);
    bench.read();
    all("[data-sample]")[0].focus();
  });

  return () => {
    const sample = inputs.sources.find((source) => source.sample)?.sample;
    for (const button of all("[data-sample]"))
      button.setAttribute("aria-pressed", String(button.dataset.sample === sample));
    const names = inputs.shelved.map(({ name }) => name).join(", ");
    const back = html`<p>${say("input.shelved", { names })}</p>
      <p><button type="button" class="button" data-back>${say("input.back")}</button></p>`;
    note.hidden = !sample;
    patch(
      note,
      html`<p>${sample && `${say("sample.origin")} ${say(`sample.${sample}`)}`}</p>${names && back}`,
    );
  };
}
