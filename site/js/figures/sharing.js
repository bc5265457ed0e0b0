// The tools that take a figure elsewhere: its link, a window of its own, and a frame.
import { copyText } from "../ui/notices.js";
import { say } from "../ui/say.js";
import { embedSnippet } from "./alone.js";

/** @param {HTMLElement} figure @param {(alone?: boolean) => string} link Its address just now. */
export function bindSharing(figure, link) {
  figure.querySelector(".figure-tools")?.addEventListener("click", ({ target }) => {
    const { dataset } = /** @type {HTMLElement} */ (target);
    const title = figure.querySelector(".figure-title")?.textContent ?? "";
    if ("share" in dataset) copyText(link(), say("figure.link_copied"));
    if ("embed" in dataset) copyText(embedSnippet(link(true), title), say("figure.embed_copied"));
    if ("openAlone" in dataset) open(link(true), "_blank", "noopener");
  });
}
