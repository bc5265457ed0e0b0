// The way back to each text of the reader's that an example has taken the place of.
import { html } from "../ui/html.js";
import { say } from "../ui/say.js";

const EXCERPT_LENGTH = 60;

/** @param {import("../state/figure-work.js").FigureWork} work */
export function drawDrafts(work) {
  return html`${work.drafts.map(({ values, origin }, place) => {
    const excerpt = work.ownTexts(values).join(" / ").slice(0, EXCERPT_LENGTH);
    return html`<button type="button" data-draft="${place}"><strong>${say(`draft.${origin}`)}</strong> <span lang="vi">${excerpt}</span></button>`;
  })}`;
}
