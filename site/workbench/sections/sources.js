// Where files and text come in, and how each is replaced, moved or removed.
import { dismiss, notify } from "../../js/ui/notices.js";
import { say } from "../../js/ui/say.js";
import { gathered, isFilled } from "../model/sources.js";
import { carriesFiles, dropped, picked } from "./bringing.js";
import { all, byId, on, onClick } from "./dom.js";
import { blames, drawSide, loose } from "./source-list.js";

/**
 * @import { Bench } from "../model/bench.js"
 * @import { Side, Source } from "../model/types.js"
 */

const TYPING_PAUSE_MILLISECONDS = 400;

/** @param {Bench} bench */
export function startSources(bench) {
  const zones = all("[data-side]");
  for (const zone of zones) {
    const side = /** @type {Side} */ (zone.dataset.side);
    bindZone(bench, zone, side);
    bindList(bench, zone, side);
  }
  // A file dropped anywhere else would open in place of this page.
  addEventListener("dragover", (event) => carriesFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!carriesFiles(event) || event.defaultPrevented) return;
    event.preventDefault();
    notify("drop", say("input.drop_elsewhere"), { brief: true });
  });
  addEventListener("beforeunload", (event) => {
    if (!bench.inputs.own.some(isFilled) && !bench.findings.review.unsaved) return;
    event.preventDefault();
    event.returnValue = true; // Chrome before 119 asks only for this.
  });

  return () => {
    for (const zone of zones) drawSide(bench, zone);
    byId("formats").hidden = bench.inputs.sources.length > 0;
  };
}

/** @param {Bench} bench @param {HTMLElement} zone @param {Side} side */
function bindZone(bench, zone, side) {
  for (const input of /** @type {HTMLInputElement[]} */ (all("[data-pick]", zone))) {
    input.onchange = () => bring(bench, picked(side, input), input.dataset.pick === "first");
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
    dropped(side, event).then(
      (sources) => bring(bench, sources, side !== "hypotheses"),
      () => notify("drop", say("input.drop_failed")),
    );
  };
  onClick(zone, "[data-paste]", () => {
    // Pasted text is named as the file that the exported command will look for.
    const box = { side, name: `${say(`input.stem.${side}`)}.txt`, text: "", open: true };
    const sampling = bench.inputs.sources.some((source) => source.sample);
    bench.inputs.setOwn([...bench.inputs.own, box]);
    if (sampling) bench.read();
    else bench.changed();
    all("textarea", zone).at(-1)?.focus();
  });
  onClick(zone, "[data-gather]", () => {
    const files = loose(bench.inputs.on(side));
    swap(bench, files, [gathered(say(`input.stem.${side}`), files)]);
  });
}

/** @param {Bench} bench @param {HTMLElement} zone @param {Side} side */
function bindList(bench, zone, side) {
  const sourceOf = (/** @type {HTMLElement} */ part) =>
    bench.inputs.sources[Number(part.closest("li")?.dataset.source)];
  /** The button that was pressed is about to go. @param {string} selector @param {(source: Source) => void} act */
  const onPress = (selector, act) =>
    onClick(zone, selector, (button) => {
      act(sourceOf(button));
      all(".side-actions :is(input, button)", zone)
        .find((control) => control.offsetParent)
        ?.focus();
    });

  on(zone, "input", "textarea", (box) => {
    Object.assign(sourceOf(box), { text: box.value, typed: box.value !== "" });
    bench.read(TYPING_PAUSE_MILLISECONDS);
  });
  onClick(zone, "[data-show]", (button) => {
    sourceOf(button).open = !sourceOf(button).open;
    bench.changed();
  });
  on(zone, "change", "[data-replace]", (input) => {
    const sources = picked(side, input);
    if (sources.length) swap(bench, [sourceOf(input)], sources);
  });
  onPress("[data-remove]", (source) => swap(bench, [source], []));
  onPress("[data-split]", (source) => swap(bench, [source], source.parts ?? []));
  onPress("[data-move]", (source) => {
    source.side = side === "references" ? "hypotheses" : "references";
    // Its columns and its sheet were chosen for the part that it had.
    source.choices = source.reference_only = undefined;
    bench.inputs.show([...bench.inputs.sources.filter((other) => other !== source), source]);
    bench.read();
  });
  onPress("[data-own-systems]", (source) => {
    source.reference_only = !source.reference_only;
    bench.read();
  });
}

/**
 * New files join the reader's own, and take the place of any sample.
 * @param {Bench} bench
 * @param {Source[]} sources
 * @param {boolean} replacing Whether they replace the side's file, if it has only one.
 */
function bring(bench, sources, replacing) {
  if (!sources.length) return;
  const { own } = bench.inputs;
  const [{ side }] = sources;
  const present = own.filter((source) => source.side === side && isFilled(source));
  // Two systems may share a file name, so only a file that was at fault gives way to its namesake.
  const corrected = present.filter(
    (old) => blames(bench, old) && sources.some(({ name }) => name === (old.pickedAs ?? old.name)),
  );
  const onlyOne = side === "sources" || (replacing && present.length === 1);
  const gone = onlyOne ? present : corrected;
  bench.inputs.setOwn(replaced(own, gone, side === "sources" ? sources.slice(0, 1) : sources));
  offerUndo(bench, onlyOne ? gone : [], sources);
  bench.awaitsAnswer = true;
  bench.read();
}

/** @param {Bench} bench @param {Source[]} gone @param {Source[]} added */
function swap(bench, gone, added) {
  bench.inputs.show(replaced(bench.inputs.sources, gone, added));
  const typed = gone.filter((source) => source.typed);
  offerUndo(bench, typed, added);
  bench.awaitsAnswer = added.length > 0;
  bench.read();
}

/** The first of `gone` leaves its place to `added`. @param {Source[]} sources @param {Source[]} gone @param {Source[]} added */
function replaced(sources, gone, added) {
  const at = sources.findIndex((source) => gone.includes(source));
  const kept = sources.filter((source) => !gone.includes(source));
  kept.splice(at < 0 ? kept.length : at, 0, ...added);
  return kept;
}

/** Undoes that one change, and keeps whatever came since. @param {Bench} bench @param {Source[]} gone @param {Source[]} added */
function offerUndo(bench, gone, added) {
  if (!gone.length) return;
  const run = () => {
    dismiss("undo");
    const { own } = bench.inputs;
    const present = added.filter((source) => own.includes(source));
    bench.inputs.setOwn(replaced(own, present, gone));
    offerUndo(bench, present, gone);
    bench.read();
  };
  const names = gone.map(({ name }) => name).join(", ");
  notify("undo", say("input.removed", { names }), { action: { label: say("input.undo"), run } });
}
