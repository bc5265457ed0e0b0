// Redraws by changing only what differs, so that focus, scroll position and layout survive.
import { markVietnamese } from "./quoting.js";

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/** @param {Element} target @param {import("./html.js").Markup} markup */
export function patch(target, markup) {
  if (drawn.get(target) === markup.text) return;
  drawn.set(target, markup.text);
  const template = document.createElement("template");
  template.innerHTML = markup.text;
  markVietnamese(template.content);
  patchChildren(target, template.content);
}

/** @param {Node} target @param {Node} source */
function patchChildren(target, source) {
  const olds = [...target.childNodes];
  const news = [...source.childNodes];
  // Leaving the common end alone keeps an edit in mid-sentence from rewriting every chip after it.
  /** @type {ChildNode | null} */
  let end = null;
  while (olds.length !== news.length && olds.at(-1)?.isEqualNode(news.at(-1) ?? null)) {
    end = olds.pop() ?? null;
    news.pop();
  }
  for (const [index, fresh] of news.entries()) {
    const old = olds[index];
    if (!old) target.insertBefore(fresh, end);
    else if (old.nodeName !== fresh.nodeName) old.replaceWith(fresh);
    else if (!old.isEqualNode(fresh)) patchNode(old, fresh);
  }
  for (const old of olds.slice(news.length)) old.remove();
}

/** @param {Node} old @param {Node} fresh */
function patchNode(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    old.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of old.getAttributeNames()) {
    // Whether a <details> is open is the reader's choice.
    if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  patchChildren(old, fresh);
}
