// Lets the reader name the systems, for the results, the exports and the command.
import { html } from "../../js/ui/html.js";
import { patch } from "../../js/ui/patch.js";
import { say } from "../../js/ui/say.js";
import { all, byId, on } from "./dom.js";

/** @param {import("../model/bench.js").Bench} bench */
export function startSystemNames(bench) {
  const root = byId("system-names");
  const { names } = bench.inputs;
  const fields = () => /** @type {HTMLInputElement[]} */ (all("input", root));
  /** The names in the fields, or else a word that two are the same, which a new file can cause. */
  const checked = () => {
    const wanted = fields().map(({ value, placeholder }) => value.trim() || placeholder);
    const clash = new Set(wanted).size < wanted.length;
    all(".field-problem", root)[0].textContent = clash ? say("input.names_clash") : "";
    if (clash) root.setAttribute("open", "");
    return clash ? null : wanted;
  };

  on(root, "change", "input", () => {
    const wanted = checked();
    if (!wanted) return;
    for (const [at, { placeholder }] of fields().entries()) names[placeholder] = wanted[at];
    bench.read();
  });

  return () => {
    const { view, state } = bench.reading;
    // The fields stay while the files are read again, and so does the focus.
    if (state === "running") return;
    root.hidden = !view;
    const items = view?.usual_names.map(
      (
        usual,
        at,
      ) => html`<div class="field"><label for="system-name-${at}">${say("input.name_for", { name: usual })}</label>
        <input type="text" id="system-name-${at}" placeholder="${usual}" maxlength="80" autocomplete="off" spellcheck="false"></div>`,
    );
    const before = `${fields().map(({ placeholder }) => placeholder)}`;
    patch(all(".fields", root)[0], html`${items}`);
    if (before === `${view?.usual_names}`) return;
    for (const field of fields()) field.value = names[field.placeholder] ?? "";
    checked();
  };
}
