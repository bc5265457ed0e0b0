// The page's words, in its own language. py/sitebuild/text.py says where they come from.
import { html, Markup } from "./html.js";

/** @import { Part } from "./html.js" */

/** @type {Record<string, string>} */
let text = JSON.parse(globalThis.document?.getElementById("page-text")?.textContent ?? "{}");

/** For the build, which draws figures with no page. @param {Record<string, string>} given */
export function useText(given) {
  text = given;
}

/** For words that are fetched later. @param {Record<string, string>} more */
export function addText(more) {
  Object.assign(text, more);
}

/** @param {string} key */
export function canSay(key) {
  return Object.hasOwn(text, key);
}

/** The entries whose keys start so, by the rest of their keys. @param {string} prefix */
export function entriesUnder(prefix) {
  const keys = Object.keys(text).filter((key) => key.startsWith(prefix));
  return keys.map((key) => [key.slice(prefix.length), text[key]]);
}

/**
 * Plain text. `{name}` is a detail, and `{rows:row|rows}` a number with its noun.
 * @param {string} key
 * @param {Record<string, Part>} [details]
 */
export function say(key, details = {}) {
  if (!canSay(key)) throw new Error(`The page has no text "${key}".`);
  return text[key].replace(/\{(\w+)(?::([^{}]+))?\}/g, (_, name, forms) => {
    const value = String(details[name]);
    return forms ? `${value} ${forms.split("|")[value === "1" ? 0 : 1]}` : value;
  });
}

/**
 * The same for an entry that holds markup. Details are escaped, unless they are markup too.
 * @param {string} key
 * @param {Record<string, Part | Part[]>} [details]
 */
export function sayHtml(key, details = {}) {
  const escaped = Object.entries(details).map(([name, value]) => [name, html`${value}`]);
  return new Markup(say(key, Object.fromEntries(escaped)));
}

/** @param {string} words */
export function capitalised(words) {
  return words.charAt(0).toUpperCase() + words.slice(1);
}
