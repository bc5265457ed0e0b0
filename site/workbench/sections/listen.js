// Plays a row's recording, from its start or from an error's time.
import { whole } from "../../js/ui/format.js";
import { html } from "../../js/ui/html.js";
import { notify } from "../../js/ui/notices.js";
import { patch } from "../../js/ui/patch.js";
import { setText } from "../../js/ui/quoting.js";
import { say } from "../../js/ui/say.js";
import { byId, on, onClick } from "./dom.js";

/** @import { Recordings } from "../model/recordings.js" */

/** @param {import("../model/bench.js").Bench} bench */
export function startListen(bench) {
  const { recordings } = bench.findings;
  const root = byId("listen");
  const player = byId("player");
  const audio = /** @type {HTMLAudioElement} */ (player.querySelector("audio"));
  /** @type {File | undefined} */
  let loaded;

  const close = () => {
    audio.pause();
    URL.revokeObjectURL(audio.src);
    loaded = undefined;
    player.hidden = true;
  };
  on(root, "change", "input", (input) => {
    recordings.add(input.files);
    if (!recordings.size) notify("audio", say("listen.no_audio"));
    input.value = "";
  });
  onClick(root, "[data-forget]", () => {
    close();
    recordings.clear();
  });
  onClick(player, "button", close);
  onClick(byId("results"), "[data-play]", ({ dataset }) => {
    const [row, milliseconds] = JSON.parse(dataset.play);
    const file = recordings.of(row);
    if (!file) return;
    if (file !== loaded) {
      close();
      loaded = file;
      audio.src = URL.createObjectURL(file);
    }
    setText(byId("playing"), file.name);
    player.hidden = false;
    audio.currentTime = milliseconds / 1000;
    audio.play().catch(({ name }) => {
      if (name === "AbortError") return; // Another recording took its place.
      close();
      notify("audio", say("listen.unplayable", { name: file.name }));
    });
  });

  return () => {
    const { view } = recordings.job;
    const matched = Object.keys(view?.paths ?? {}).length;
    const facts = {
      files: whole(recordings.size),
      matched: whole(matched),
      rows: whole(bench.reading.view?.rows ?? 0),
      id: bench.reading.view?.preview[0].id,
    };
    const said = html`${say(matched ? "listen.matched" : "listen.unmatched", facts)}
      <button type="button" class="link-button" data-forget>${say("listen.forget")}</button>`;
    patch(byId("recordings"), view ? said : html``);
  };
}

/** The attribute that plays a row when pressed, if it has a recording. @param {Recordings} recordings @param {{row: number, start?: number | null}} place */
export function plays(recordings, { row, start }) {
  return recordings.of(row) ? html`data-play="[${row},${start ?? 0}]"` : null;
}

/** @param {Recordings} recordings @param {{row: number, start: number | null}} place @param {string} title */
export function playButton(recordings, place, title) {
  const attribute = plays(recordings, place);
  const label = say("listen.play");
  return (
    attribute &&
    html`<button type="button" class="link-button listen" ${attribute} aria-label="${label}: ${title}">${label}</button>`
  );
}
