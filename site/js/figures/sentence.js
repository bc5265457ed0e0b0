// Finds the sentence around a link.

// A full stop inside a number has no space after it.
const SENTENCE_END = /[.?!][”)]?\s/g;

/** @param {HTMLElement} link */
export function paragraphOf(link) {
  return link.closest("p, li, dd, td") ?? link;
}

/** Where the link's sentence is on the screen. @param {HTMLElement} link */
export function sentenceBox(link) {
  const block = paragraphOf(link);
  const sentence = document.createRange();
  sentence.selectNodeContents(block);
  const texts = document.createTreeWalker(block, NodeFilter.SHOW_TEXT);
  for (let node = texts.nextNode(); node; node = texts.nextNode()) {
    if (link.contains(node)) continue;
    const follows = link.compareDocumentPosition(node) & Node.DOCUMENT_POSITION_FOLLOWING;
    for (const { 0: mark, index } of node.nodeValue?.matchAll(SENTENCE_END) ?? []) {
      if (follows) {
        sentence.setEnd(node, index + mark.length - 1);
        return sentence.getBoundingClientRect();
      }
      sentence.setStart(node, index + mark.length);
    }
  }
  return sentence.getBoundingClientRect();
}
