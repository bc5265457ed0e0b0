// Where files and text come in: picked, dropped, pasted, or from a sample.
import { CallError } from "../../js/engine/engine.js";
import { whole } from "../../js/ui/format.js";
import { html } from "../../js/ui/html.js";
import { dismiss, notify } from "../../js/ui/notices.js";
import { patch } from "../../js/ui/patch.js";
import { SAMPLES } from "../model/samples.js";
import { all, byId, on, onClick } from "./dom.js";
import { fileFacts, listing } from "./notes.js";
import { QUESTIONS } from "./problems.js";

/**
 * @import { Bench } from "../model/bench.js"
 * @import { Source } from "../model/types.js"
 */

const MAX_FILE_BYTES = 50_000_000;
const TYPING_PAUSE_MILLISECONDS = 400;
// Pasted text is named as the file that the reproducing command will look for.
const PASTED_STEMS = { references: "tham-chieu", hypotheses: "ban-may" };

/** @param {Bench} bench */
export function startSources(bench) {
  const zones = all("[data-side]");
  for (const zone of zones) bindSide(bench, zone);
  onClick(byId("du-lieu"), "[data-sample]", ({ dataset }) => loadSample(bench, dataset.sample));
  // A file dropped anywhere else would open in place of this page.
  addEventListener("dragover", (event) => carriesFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!carriesFiles(event) || event.defaultPrevented) return;
    event.preventDefault();
    notify("drop", "Hãy thả tệp vào ô Tham chiếu hoặc ô Bản máy.", { brief: true });
  });

  return () => {
    for (const zone of zones) drawSide(bench, zone);
    const sample = bench.sources.find((source) => source.sample)?.sample;
    for (const button of all("[data-sample]")) {
      button.ariaPressed = String(button.dataset.sample === sample);
    }
    byId("sample-note").hidden = !sample;
    byId("sample-note").textContent = sample ? SAMPLES[sample].note : "";
    byId("formats").hidden = bench.sources.length > 0;
  };
}

/** @param {Bench} bench @param {HTMLElement} zone */
function bindSide(bench, zone) {
  const side = /** @type {Source["side"]} */ (zone.dataset.side);
  const sourceOf = (/** @type {HTMLElement} */ part) =>
    bench.sources[Number(part.closest("li")?.dataset.source)];

  for (const input of /** @type {HTMLInputElement[]} */ (all("[data-pick]", zone))) {
    input.onchange = () => {
      addFiles(bench, side, [...(input.files ?? [])], input.dataset.pick === "replace");
      // So that the same file, once corrected, can be picked again.
      input.value = "";
    };
    // A slow connection may let the reader pick before this script arrives.
    input.dispatchEvent(new Event("change"));
  }
  zone.ondragover = (event) =>
    zone.toggleAttribute("data-dropping", carriesFiles(event)) && event.preventDefault();
  zone.ondragleave = () => zone.removeAttribute("data-dropping");
  zone.ondrop = (event) => {
    zone.removeAttribute("data-dropping");
    if (!carriesFiles(event)) return;
    event.preventDefault();
    addFiles(bench, side, [...(event.dataTransfer?.files ?? [])], side === "references");
  };
  onClick(zone, "[data-paste]", () => {
    const kept = bench.sources.filter(isOwn);
    const box = { side, name: freeName(PASTED_STEMS[side], kept), text: "", open: true };
    if (kept.length < bench.sources.length) replace(bench, side, [...kept, box]);
    else {
      bench.sources.push(box);
      bench.changed();
    }
    all("textarea", zone).at(-1)?.focus();
  });
  on(zone, "input", "textarea", (box) => {
    Object.assign(sourceOf(box), { text: box.value, typed: box.value !== "" });
    bench.read(TYPING_PAUSE_MILLISECONDS);
  });
  onClick(zone, "[data-show]", (button) => {
    sourceOf(button).open = !sourceOf(button).open;
    bench.changed();
  });
  onClick(zone, "[data-remove]", (button) => {
    const removed = sourceOf(button);
    replace(
      bench,
      side,
      bench.sources.filter((source) => source !== removed),
    );
    all("[data-pick]", zone)[0].focus();
  });
}

/** @param {DragEvent} event */
function carriesFiles({ dataTransfer }) {
  return Boolean(dataTransfer?.types.includes("Files"));
}

/** A sample gives way to the reader's own data, unless they have made it their own. @param {Source} source */
function isOwn({ sample, typed }) {
  return !sample || typed;
}

/** @param {string} stem @param {Source[]} sources */
function freeName(stem, sources) {
  let name = `${stem}.txt`;
  for (let copy = 2; sources.some((source) => source.name === name); copy++)
    name = `${stem}-${copy}.txt`;
  return name;
}

/** @param {Bench} bench @param {Source["side"]} side @param {File[]} files @param {boolean} replacing */
function addFiles(bench, side, files, replacing) {
  if (!files.length) return;
  // Two systems may share a file name, so only a file that was at fault gives way to its namesake.
  const faulty =
    bench.reading.error && files.map((file) => file.name).filter((name) => blames(bench, name));
  const kept = bench.sources.filter(
    (source) =>
      isOwn(source) && !(source.side === side && (replacing || faulty?.includes(source.name))),
  );
  replace(bench, side, [...kept, ...files.map((file) => fileSource(side, file))]);
}

/** @param {Bench} bench @param {string} name */
function blames({ reading }, name) {
  const { code = "", details } = reading.error ?? {};
  return !QUESTIONS.includes(code) && (details?.file === name || details?.files?.includes(name));
}

/** @param {Source["side"]} side @param {File} file @returns {Source} */
function fileSource(side, file) {
  const { name } = file;
  if (file.size > MAX_FILE_BYTES) {
    return {
      side,
      name,
      refusal: new CallError("file_too_large", { file: name, limit: MAX_FILE_BYTES }),
    };
  }
  // Read at once: the browser refuses a file that has been saved again since it was picked.
  const bytes = file.arrayBuffer().then(
    (buffer) => new Uint8Array(buffer),
    () => Promise.reject(new CallError("file_unreadable", { file: name })),
  );
  bytes.catch(() => {}); // It is reported when the input is read.
  return { side, name, bytes };
}

/** @param {Bench} bench @param {Source["side"]} side The one that changes. @param {Source[]} sources */
function replace(bench, side, sources) {
  const { sources: before, choices } = bench;
  if (before.some((source) => source.typed && !sources.includes(source))) {
    const undo = () => {
      bench.sources = before;
      bench.choose(choices);
      dismiss("undo");
    };
    notify("undo", "Đã bỏ văn bản bạn dán.", { action: { label: "Hoàn tác", run: undo } });
  }
  bench.sources = sources;
  bench.awaitsAnswer = sources.some((source) => !before.includes(source) && !source.open);
  // What was chosen for one file says nothing about the next.
  const { sheet = null, reference_columns = [] } = choices;
  const sameReferences = side === "hypotheses" && before.every(isOwn);
  bench.choose(sameReferences ? { sheet, reference_columns } : {});
}

/** @param {Bench} bench @param {string} sample */
function loadSample(bench, sample) {
  const { metric, files } = SAMPLES[sample];
  bench.settings.set({ metric });
  replace(
    bench,
    "references",
    files.map((file) => ({ ...file, sample })),
  );
}

/** @param {Bench} bench @param {HTMLElement} zone */
function drawSide(bench, zone) {
  const list = all(".sources", zone)[0];
  const own = bench.sources.filter((source) => source.side === zone.dataset.side);
  const notes = bench.reading.view?.notes.filter(
    ({ code, details }) =>
      code.startsWith("read_") &&
      (details.side === "hypothesis") === (zone.dataset.side === "hypotheses"),
  );
  const read = own.filter((source) => source.text !== "");
  const items = own.map((source) => {
    const { name, text, open, sample } = source;
    const facts = notes?.[read.indexOf(source)]?.details;
    const summary = facts ? fileFacts(facts) : text ? `${whole(text.length)} ký tự` : "";
    return html`<li data-source="${bench.sources.indexOf(source)}" ${blames(bench, name) ? "data-faulty" : ""}>
      <p><bdi>${name}</bdi> <span class="note">${summary}</span></p>
      ${sample ? html`<button type="button" class="link-button" data-show aria-expanded="${Boolean(open)}" aria-label="Xem ${name}">Xem</button>` : null}
      <button type="button" class="link-button" data-remove aria-label="Bỏ ${name}">Bỏ</button>
      ${open ? html`<textarea rows="4" aria-label="Nội dung của ${name}" placeholder="Mỗi dòng một câu" autocomplete="off" autocapitalize="off" spellcheck="false"></textarea>` : null}
    </li>`;
  });
  const inTable = zone.dataset.side === "hypotheses" && !own.length && bench.reading.view?.systems;
  if (inTable) {
    items.push(html`<li><p>${listing(inTable)} <span class="note">lấy từ bảng</span></p></li>`);
  }
  zone.toggleAttribute("data-filled", own.length > 0);
  zone.toggleAttribute("data-in-table", Boolean(inTable));
  patch(list, html`${items}`);
  for (const box of list.querySelectorAll("textarea")) {
    const { text = "" } = bench.sources[Number(box.closest("li")?.dataset.source)];
    if (box.value !== text) box.value = text;
  }
}
