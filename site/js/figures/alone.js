// A figure by itself, for a projector or a frame in another page.
import { html } from "../ui/html.js";

const FONT_PIXELS = { largest: 32, smallest: 14 };

/** @param {HTMLElement} figure */
export function showAlone(figure) {
  document.documentElement.toggleAttribute("data-alone", true);
  document.querySelector("main")?.prepend(figure);
  const body = /** @type {HTMLElement} */ (figure.querySelector(".figure-body"));
  let size = FONT_PIXELS.largest;
  // It only shrinks while the reader works, so that the figure does not pulse at each step.
  const shrinkToFit = () => {
    for (; ; size--) {
      document.documentElement.style.fontSize = `${size}px`;
      const fits = [body, ...body.querySelectorAll(".scroller")].every(
        (box) => box.scrollHeight <= box.clientHeight + 1 && box.scrollWidth <= box.clientWidth + 1,
      );
      if (fits || size <= FONT_PIXELS.smallest) return;
    }
  };
  const fitAfresh = () => {
    // The narrowest layout that the figures are drawn for is about 24 letters wide.
    const fitsAcross = Math.floor(innerWidth / (innerWidth > innerHeight ? 48 : 24));
    size = Math.max(FONT_PIXELS.smallest, Math.min(FONT_PIXELS.largest, fitsAcross));
    shrinkToFit();
  };
  addEventListener("resize", fitAfresh);
  document.fonts.ready.then(fitAfresh);
  figure.addEventListener("drawn", shrinkToFit);
  fitAfresh();
}

/** @param {string} address @param {string} title */
export function embedSnippet(address, title) {
  return html`<iframe src="${address}" title="${title}" width="960" height="540" style="max-width: 100%; border: 0" allow="clipboard-write"></iframe>`.text.replaceAll(
    "&#38;",
    "&amp;",
  );
}
