// How the input was read and paired, or why it could not be, and the ways to read it otherwise.
import { html } from "../../js/ui/html.js";
import { patch } from "../../js/ui/patch.js";
import { capitalised, say } from "../../js/ui/say.js";
import { isFilled } from "../model/sources.js";
import { byId, draw, on, onClick, options } from "./dom.js";
import { bindPickers, picker } from "./picker.js";
import { choiceButton, problem } from "./problems.js";

/**
 * @import { CallError } from "../../js/engine/engine.js"
 * @import { Bench } from "../model/bench.js"
 * @import { Inputs } from "../model/inputs.js"
 * @import { Note, Preview, Reading } from "../model/types.js"
 */

const AS_A_TABLE = ["choose_sheet", "choose_columns", "ragged_row", "unbalanced_quote"];
const TABLE_NAME = /\.(csv|tsv|xls[xm]|jsonl?|ndjson)$/i;
const SWITCHES = ["missing_as_empty", "ignore_extra", "document"];
// One tap answers these for all the files that are here, since they share the doubt.
const SHARED = [...SWITCHES, "line_ids", "line_times", "speaker_labels"];

/** @param {Bench} bench */
export function startPreview(bench) {
  const card = byId("du-lieu");
  const { inputs } = bench;
  /** @type {[string, string][]} As the build wrote them from amtiet/readers/formats. */
  const formats = JSON.parse(byId("preview").dataset.formats ?? "");
  /** The button that was pressed is about to go. */
  const refocus = () => byId("preview").querySelector("summary")?.focus();
  /** @param {Reading} changes @param {string} [file] */
  const choose = (changes, file) => {
    inputs.choose(changes, SHARED.some((key) => key in changes) ? undefined : file);
    bench.read();
  };
  /** @type {typeof choose} */
  const answer = (changes, file) => {
    choose(changes, file);
    refocus();
  };
  onClick(card, "[data-choose]", ({ dataset }) => answer(JSON.parse(dataset.choose), dataset.file));
  bindPickers(card, answer);
  on(card, "change", "[data-choice]", ({ dataset, type, checked, value }) => {
    choose({ [dataset.choice]: type === "checkbox" ? checked : value || null });
  });
  onClick(card, "[data-resume]", () => {
    bench.resume();
    refocus();
  });
  onClick(card, "[data-recognise]", () => {
    inputs.forgetChoices();
    bench.read();
  });

  return () => {
    const { view, error, state } = bench.reading;
    const warnings = view?.notes.filter((note) => note.warning).map(warning) ?? [];
    const waiting = state === "idle" && inputs.sources.some(isFilled);
    patch(
      byId("problem"),
      html`${error && refusal(error, inputs)}
        ${waiting ? html`<p class="callout" role="status">${say("input.needs_reference")}</p>` : null}
        ${warnings.length ? html`<div class="warning stack" role="status">${warnings}</div>` : null}`,
    );
    if (error && bench.awaitsAnswer && error.code !== "no_hypothesis") {
      bench.awaitsAnswer = false;
      byId("problem").firstElementChild?.scrollIntoView({ block: "nearest" });
    }
    draw(byId("preview"), state === "idle" ? html`` : howItWasRead(view, inputs, formats));
  };
}

/** @param {CallError} error @param {Inputs} inputs */
function refusal(error, inputs) {
  const { code, details } = error;
  const message = html`${problem(error)}${code === "choose_columns" ? picker(details) : null}`;
  if (inputs.on("hypotheses").length || !AS_A_TABLE.includes(code)) return message;
  // A reference that comes alone is tried as a table, but may only be waiting for its systems.
  const [{ name, text }] = inputs.on("references");
  if (TABLE_NAME.test(name) || text?.includes("\t"))
    return html`${message}<p class="note">${say("input.maybe_reference_only")}</p>`;
  return html`<p class="callout" role="status">${say("input.needs_hypothesis")}</p>
    <details><summary>${say("input.maybe_table")}</summary><div class="stack">${message}</div></details>`;
}

/** @param {Note} note */
function warning(note) {
  const skip = choiceButton(say("reading.ignore_extra"), { ignore_extra: true });
  return html`<p>${note.said[0]}</p>${leftOut(note)}
    ${note.code === "blank_references" ? html`<p>${skip}</p>` : null}`;
}

/** The whole of what a sentence only quotes in part. @param {Note} note */
function leftOut({ said, details: { texts = [] } }) {
  if (texts.every((/** @type {string} */ text) => said[0].includes(text))) return null;
  return html`<details><summary>${say("reading.left_out")}</summary>
    <ul class="left-out" lang="vi" tabindex="0">${texts.map((/** @type {string} */ text) => html`<li>${text}</li>`)}</ul></details>`;
}

/** @param {Preview | undefined} view @param {Inputs} inputs @param {[string, string][]} formats */
function howItWasRead(view, inputs, formats) {
  const notes = view?.notes.filter((note) => !note.warning) ?? [];
  const pairing = notes.filter((note) => note.code.startsWith("paired_"));
  const summary = pairing.map((note) => note.said[0]);
  if (notes.some((note) => note.details.texts)) summary.push(say("reading.some_left_out"));
  const switches = SWITCHES.map(
    (name) =>
      html`<label class="switch"><input type="checkbox" data-choice="${name}" autocomplete="off" ${inputs.chosen(name) ? "checked" : ""}> ${say(`reading.${name}`)}</label>`,
  );
  /** @type {[string, string][]} */
  const named = formats.map(([name, label]) => [name, capitalised(label)]);
  return html`<details>
    <summary>${say("reading.title")} <span class="note">${summary.join(" ")}</span></summary>
    <div class="stack">
      <div class="stack">${view && table(view)}${notes.filter((note) => !pairing.includes(note)).map(described)}</div>
      <div class="select">
        <label for="format">${say("reading.format")}</label>
        <select id="format" data-choice="format" data-follows autocomplete="off">
          ${options([["", say("reading.recognised")], ...named], inputs.chosen("format") ?? "")}
        </select>
      </div>
      <div>${switches}<button type="button" class="link-button" data-recognise>${say("reading.start_over")}</button></div>
    </div>
  </details>`;
}

/** @param {Note} note */
function described(note) {
  const { sheets, side, file } = note.details;
  const columns = sheets && side !== "source" && picker({ ...note.details, wanted: side });
  return html`<p class="note">${note.said.join(" ")}</p>${leftOut(note)}
    ${columns ? html`<details><summary>${say("reading.choose_again", { file })}</summary>${columns}</details>` : null}`;
}

/** @param {Preview} view */
function table({ rows, references, systems, preview }) {
  const head = [
    ...references.map((name) => `${say("role.reference")}: ${name}`),
    ...systems.map((name) => `${say("role.hypothesis")}: ${name}`),
  ];
  const blank = html`<td><span class="note">${say("reading.blank")}</span></td>`;
  const lines = preview.map(({ id, texts }) => {
    const cells = texts.map((text) =>
      text.trim() ? html`<td lang="vi">${text.trim()}</td>` : blank,
    );
    return html`<tr><th scope="row">${id}</th>${cells}</tr>`;
  });
  return html`<div class="scroller" tabindex="0" role="group" aria-label="${say("reading.paired")}">
    <table class="texts">
      ${rows > preview.length ? html`<caption>${say("reading.first_and_last")}</caption>` : null}
      <thead><tr><th scope="col">${say("reading.row")}</th>${head.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
      <tbody>${lines}</tbody>
    </table>
  </div>`;
}
