// What the reader takes away: files, tables to paste, and the command that gives the result again.
import { saveFile } from "../../js/in-app.js";
import { html } from "../../js/ui/html.js";
import { copyText } from "../../js/ui/notices.js";
import { patch } from "../../js/ui/patch.js";
import { say } from "../../js/ui/say.js";
import { all, byId, control, onClick, options } from "./dom.js";

/** @type {Record<string, [ending: string, type: string]>} */
const FILES = {
  html: ["html", "text/html"],
  csv: ["csv", "text/csv"],
  json: ["json", "application/json"],
  markdown: ["md", "text/markdown"],
  latex: ["tex", "application/x-tex"],
  segmented: ["txt", "text/plain"],
};

/** @param {import("../model/bench.js").Bench} bench */
export function startExports(bench) {
  const root = byId("tai-ve");
  const sides = () => [
    ...(bench.reading.view?.references ?? []),
    ...(bench.reading.view?.systems ?? []),
  ];
  /** The command has the groups on show, if there are any. @param {string} kind */
  const textOf = (kind) => {
    const { view, stale } = bench.findings.slices;
    return (kind === "command" && !stale && view?.command) || bench.scoring.view?.texts?.[kind];
  };

  onClick(root, "[data-copy]", ({ dataset }) => {
    copyText(textOf(dataset.copy) ?? "", say("export.copied"));
  });
  onClick(root, "[data-save-source]", async ({ dataset }) => {
    const { name, text, contents = [] } = bench.inputs.sources[dataset.saveSource];
    const pieces = /** @type {BlobPart[]} */ (text ? [text] : await Promise.all(contents));
    saveFile(name, pieces, "application/octet-stream");
  });
  onClick(root, "[data-export]", ({ dataset: { export: kind } }) => {
    const [ending, type] = FILES[kind];
    const side = Number(control("segmented-side").value);
    const stem =
      kind === "segmented"
        ? `${sides()[side].replace(/\.\w+$/, "")}.${say("export.segmented_ending")}`
        : `amtiet-${bench.settings.values.metric}`;
    const saveAs = (/** @type {BlobPart[]} */ pieces) =>
      saveFile(`${stem}.${ending}`, pieces, type);
    const ready = textOf(kind);
    const { grouping } = bench.findings;
    /** @type {Record<string, object>} */
    const args = {
      html: { language: document.documentElement.lang, grouping },
      json: { grouping },
      segmented: { side },
    };
    if (ready) saveAs([ready]);
    else bench.export(kind, args[kind] ?? {}, saveAs);
  });

  return () => {
    const done = bench.scoring.state === "done";
    patch(byId("segmented-side"), html`${options(sides().entries())}`);
    const text = textOf("command");
    if (text || !bench.scoring.view)
      patch(byId("command"), text ? command(text, bench.inputs.sources) : html``);
    byId("command").toggleAttribute("data-stale", !done);
    for (const button of all("button", root)) button.ariaDisabled = String(!done);
  };
}

/** @param {string} text @param {import("../model/types.js").Source[]} sources */
function command(text, sources) {
  const unsaved = sources.flatMap(({ name, text, pickedAs, files }, at) =>
    text || (pickedAs && !files)
      ? [html` <button type="button" class="link-button" data-save-source="${at}">${name}</button>`]
      : [],
  );
  return html`<div class="copyable">
      <p><span class="note">${say("export.command")}</span> <code lang="vi">${text}</code></p>
      <button type="button" class="button" data-copy="command">${say("export.copy")}<span class="sr-only"> ${say("export.the_command")}</span></button>
    </div>
    ${unsaved.length ? html`<p class="note">${say("export.save_first")}${unsaved}</p>` : null}`;
}
