// Marks the Vietnamese that an English page quotes. py/amtiet/messages/quoting.py has the pattern.
import { canSay, say } from "./say.js";

/** @type {RegExp | undefined} */
let pattern;

/** Nothing, on a Vietnamese page. */
export function vietnamesePattern() {
  return canSay("vietnamese_pattern") ? say("vietnamese_pattern") : undefined;
}

/** @param {Element | DocumentFragment} root Its text gets `lang="vi"` where it needs it. */
export function markVietnamese(root) {
  if (!vietnamesePattern()) return;
  pattern ??= new RegExp(`(${vietnamesePattern()})`);
  for (const node of [...root.childNodes]) {
    if (node instanceof Element) {
      if (node.getAttribute("lang") !== "vi") markVietnamese(node);
    } else if (node instanceof Text && pattern.test(node.data)) {
      if (root instanceof Element && root.matches("option, textarea")) {
        root.setAttribute("lang", "vi");
      } else {
        const parts = node.data
          .split(pattern)
          .map((part, at) => (at % 2 ? quoted(part, root) : part));
        node.replaceWith(...parts);
      }
    }
  }
}

/** In place of setting `textContent`. @param {Element} element @param {string} text */
export function setText(element, text) {
  element.textContent = text;
  markVietnamese(element);
}

/** @param {string} text @param {Node} parent */
function quoted(text, parent) {
  const element =
    parent instanceof SVGElement
      ? document.createElementNS(parent.namespaceURI, "tspan")
      : document.createElement("span");
  element.setAttribute("lang", "vi");
  element.textContent = text;
  return element;
}
