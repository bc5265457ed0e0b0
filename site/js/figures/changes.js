// Marks what a link or a preset has changed in a figure, until its next change.

// Settings, numbers and tokens.
const MARKABLE =
  "[data-key], strong, .numbers td:not(:has(strong, .chip)), :is(.chips, .alignment) > *";

/** @param {HTMLElement} figure @param {() => void} change */
export function markChanges(figure, change) {
  const before = new Set(readings(figure).values());
  change();
  const changed = new Set(
    [...readings(figure)].filter(([, reading]) => !before.has(reading)).map(([part]) => part),
  );
  for (const part of changed) {
    // When much of a row of tokens is new, marking each would tell nothing.
    const row = part.parentElement?.matches(".chips, .alignment")
      ? part.parentElement.children
      : [];
    const news = [...row].filter((token) => changed.has(token)).length;
    if (news <= Math.ceil(row.length / 3)) part.toggleAttribute("data-changed", true);
  }
}

/** @param {HTMLElement} figure */
export function clearMarks(figure) {
  for (const part of figure.querySelectorAll("[data-changed]"))
    part.removeAttribute("data-changed");
}

/** What each part says, and where. Tokens may move along their row. @param {HTMLElement} figure */
function readings(figure) {
  /** @type {Map<Element, string>} */
  const found = new Map();
  const rows = [...figure.querySelectorAll(".chips, .alignment")];
  let numbers = 0;
  for (const part of figure.querySelectorAll(`.figure-body :is(${MARKABLE})`)) {
    const { value, checked, type, dataset } = /** @type {HTMLInputElement} */ (part);
    const row = rows.indexOf(/** @type {Element} */ (part.parentElement));
    if (type === "range" || (type === "radio" && !checked)) continue;
    if (dataset.key) found.set(part, `${dataset.key} ${value} ${checked}`);
    else found.set(part, `${row < 0 ? `#${numbers++}` : row} ${part.textContent}`);
  }
  return found;
}
