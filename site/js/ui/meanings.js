// What the Vietnamese examples mean, on an English page. py/sitebuild/meanings.py chooses them.
import { html } from "./html.js";
import { canSay, entriesUnder, say } from "./say.js";

/** A word's gloss, if the page has one. @param {string} word */
export function gloss(word) {
  const key = `gloss:${word.toLowerCase().replaceAll("_", " ")}`;
  return canSay(key) ? say(key) : undefined;
}

/** Each word of the page's examples with its gloss, in the order of the glosses. */
export function glossedWords() {
  return entriesUnder("gloss:").sort(([, one], [, other]) => one.localeCompare(other));
}

/** The attributes that show a gloss on a chip. @param {string} word */
export function glossed(word) {
  const found = gloss(word);
  return found ? html`data-gloss="${found}" title="${found}"` : null;
}

/** The meaning of one of the page's examples, or nothing. @param {string} text */
export function meaning(text) {
  return canSay(`meaning:${text}`) ? say(`meaning:${text}`) : "";
}
