// How far the reader has come, in terms that hold in both editions of a page.

/** @typedef {{id: string, index: number, share: number}} Place A landmark, and the way to the next. */

const LANDMARKS = "h1, main h2, .question, .task h3, .glossary > div, .site-footer";

function landmarks() {
  const shown = [...document.querySelectorAll(LANDMARKS)].filter((each) => each.clientHeight);
  const tops = shown.map((each) => each.getBoundingClientRect().top);
  return shown.map(({ id }, index) => {
    const top = tops[index];
    return { id, top, height: Math.max(1, (tops[index + 1] ?? top) - top) };
  });
}

/** @returns {Place | undefined} Nothing, at the top of the page. */
export function currentPlace() {
  const all = landmarks();
  const index = all.findLastIndex(({ top }) => top <= 1);
  if (index < 0) return undefined;
  const { id, top, height } = all[index];
  return { id, index, share: Math.min(1, -top / height) };
}

/** @param {Place | undefined} place */
export function goTo(place) {
  if (!place) return;
  const all = landmarks();
  const mark = all.find(({ id }) => id && id === place.id) ?? all[place.index];
  if (mark) scrollBy({ top: mark.top + place.share * mark.height, behavior: "instant" });
}
