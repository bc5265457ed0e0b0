// Keys for a reader with no Vietnamese keyboard. They act only when pressed.
import { html } from "../ui/html.js";
import { glossedWords } from "../ui/meanings.js";
import { patch } from "../ui/patch.js";
import { say } from "../ui/say.js";

const TONES = { acute: "\u0301", grave: "\u0300", hook: "\u0309", tilde: "\u0303", dot: "\u0323" };
const SHAPES = { circumflex: "\u0302", breve: "\u0306", horn: "\u031b" };
/** @type {Record<string, string>} */
const SHAPED = { circumflex: "aeo", breve: "a", horn: "ou" };
/** Each mark, the letters that can take it, and the marks that it takes the place of. */
const MARKS = [
  ...Object.entries(SHAPES).map(([name, sign]) => {
    return { name, sign, letters: SHAPED[name], rivals: Object.values(SHAPES) };
  }),
  { name: "stroke", sign: "", letters: "dđ", rivals: [] },
  ...Object.entries(TONES).map(([name, sign]) => {
    return { name, sign, letters: "aeiouy", rivals: Object.values(TONES) };
  }),
];
/** @type {Record<string, string>} */
const STROKED = { d: "đ", đ: "d", D: "Đ", Đ: "D" };

/** @typedef {(typeof MARKS)[number]} Mark */

export function startKeys() {
  for (const toggle of document.querySelectorAll("[data-keys]")) {
    const field = /** @type {HTMLTextAreaElement} */ (
      document.getElementById(toggle.getAttribute("data-keys") ?? "")
    );
    const keys = /** @type {HTMLElement} */ (document.getElementById(`${field.id}-keys`));
    toggle.addEventListener("click", () => {
      patch(keys, drawKeys());
      keys.hidden = !keys.hidden;
      toggle.setAttribute("aria-expanded", String(!keys.hidden));
    });
    bindKeys(keys, field);
  }
}

function drawKeys() {
  const marks = MARKS.map((mark, at) => {
    const name = say(`keys.${mark.name}`);
    return html`<button type="button" data-mark="${at}" title="${name}"><span lang="vi">${toggled(mark.letters[0], mark)}</span><span class="sr-only"> ${name}</span></button>`;
  });
  const words = glossedWords().map(
    ([word, gloss]) =>
      html`<button type="button" data-insert="${word}">${gloss} <b lang="vi">${word}</b></button>`,
  );
  return html`<p>${say("keys.about")}</p><div class="marks">${marks}</div><div class="words">${words}</div>`;
}

/** @param {HTMLElement} keys @param {HTMLTextAreaElement} field */
function bindKeys(keys, field) {
  let composing = false;
  for (const type of ["compositionstart", "compositionend"]) {
    field.addEventListener(type, () => {
      composing = type === "compositionstart";
    });
  }
  // A field that was never touched has its caret at the start.
  if (field !== document.activeElement) field.selectionStart = field.value.length;
  // The field keeps the focus, and a phone its keyboard.
  keys.addEventListener("mousedown", (event) => event.preventDefault());
  keys.addEventListener("click", ({ target }) => {
    const { mark, insert } = /** @type {Element} */ (target).closest("button")?.dataset ?? {};
    if (!mark && !insert) return;
    if (composing) {
      // Leaving the field makes the keyboard finish its word first.
      field.blur();
      field.focus();
    }
    if (insert) insertWord(field, insert);
    else addMark(field, MARKS[Number(mark)]);
    field.dispatchEvent(new Event("input", { bubbles: true }));
  });
}

/** @param {HTMLTextAreaElement} field @param {string} word */
function insertWord(field, word) {
  const { value, selectionStart: start, selectionEnd: end } = field;
  const before = /\S$/.test(value.slice(0, start)) ? " " : "";
  const after = /^\p{L}/u.test(value.slice(end)) ? " " : "";
  field.setRangeText(before + word + after, start ?? 0, end ?? 0, "end");
}

/** To the last letter that can take it, in the syllable before the caret.
 * @param {HTMLTextAreaElement} field @param {Mark} mark */
function addMark(field, mark) {
  const end = field.selectionEnd;
  const syllable =
    field.value
      .slice(0, end)
      .split(/[^\p{L}\p{M}]/u)
      .at(-1) ?? "";
  const letters = [...syllable.normalize()];
  const at = letters.findLastIndex((letter) =>
    mark.letters.includes(letter.normalize("NFD")[0].toLowerCase()),
  );
  if (at < 0) return;
  letters[at] = toggled(letters[at], mark);
  field.setRangeText(letters.join(""), end - syllable.length, end, "end");
}

/** @param {string} letter @param {Mark} mark */
function toggled(letter, { sign, rivals }) {
  if (!sign) return STROKED[letter];
  const [base, ...signs] = letter.normalize("NFD");
  const kept = signs.filter((each) => !rivals.includes(each));
  if (!signs.includes(sign)) kept.push(sign);
  // Unicode composes the two only with the vowel's own mark before the tone.
  const isTone = (/** @type {string} */ each) => Number(Object.values(TONES).includes(each));
  return (base + kept.sort((a, b) => isTone(a) - isTone(b)).join("")).normalize();
}
