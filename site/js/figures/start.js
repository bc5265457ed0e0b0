// Brings a page's figures to life, with the links in the prose that drive them.
import { pageData } from "../page-data.js";
import { askOpener } from "../state/handover.js";
import { encodeLink, readFields } from "../state/link.js";
import { Store } from "../state/store.js";
import { showAlone } from "./alone.js";
import { bindControls, earlyEdits } from "./controls.js";
import { fixTerms, keepAnswers } from "./exercise-answers.js";
import { Figure } from "./figure.js";
import { bringToSentence, startFrame } from "./frame.js";
import { startKeys } from "./keys.js";
import { bindSharing } from "./sharing.js";

/**
 * @param {Record<string, import("./figure.js").Drawing>} drawings
 * @param {import("../engine/engine.js").Engine} engine
 */
export function startFigures(drawings, engine) {
  for (const data of pageData.figures) if (data.isExercise) fixTerms(data);
  const store = new Store(pageData.figures);
  const figures = pageData.figures.map(
    (data) => new Figure(data, drawings[data.id], store, engine),
  );
  const early = new Map(figures.map((figure) => [figure, earlyEdits(figure)]));
  const alone = figureElement(store.alone);
  const shown = figures.filter(({ element }) => !alone || element === alone);

  for (const figure of shown) {
    const { id, shares } = figure.data;
    figure.sharers = figures.filter(
      (other) => other !== figure && other.data.shares.some((key) => shares.includes(key)),
    );
    bindControls(figure);
    drawings[id].bind?.(figure);
  }
  store.addEventListener("change", (event) => {
    const { target } = /** @type {CustomEvent} */ (event).detail;
    for (const figure of shown) {
      // Early edits go in before any field is written, which would move the reader's caret.
      const edits = early.get(figure) ?? {};
      if (Object.keys(edits).length) {
        figure.work.keepDraft();
        figure.edit(edits);
      } else figure.refresh();
    }
    early.clear();
    figureElement(target)?.closest(".stage")?.scrollIntoView({ behavior: "instant" });
  });
  store.start(keepAnswers(shown));

  for (const figure of shown) {
    // After the figures that the reader is already waiting for.
    engine.addEventListener("ready", () => setTimeout(() => figure.engineReady()));
    if (engine.status === "ready") figure.engineReady();
  }
  bindTools(figures);
  startKeys();
  bindProseLinks(figures);
  acceptRowFromOpener(store);
  if (alone) showAlone(alone);
  else startFrame();
}

/** A figure that does not compute has its id as it stands. @param {string} [id] */
function figureElement(id = "") {
  const found = document.getElementById(`hinh-${id}`) ?? document.getElementById(id);
  return found?.matches(".figure") ? found : undefined;
}

/** @param {Figure[]} figures */
function bindTools(figures) {
  for (const element of document.querySelectorAll(".figure")) {
    const figure = figures.find((each) => each.element === element);
    const page = location.origin + location.pathname;
    bindSharing(
      /** @type {HTMLElement} */ (element),
      (alone) =>
        figure?.link(alone) ?? page + encodeLink({ values: {}, target: element.id, alone }),
    );
  }
}

/** @param {Figure[]} figures */
function bindProseLinks(figures) {
  for (const link of /** @type {NodeListOf<HTMLAnchorElement>} */ (
    document.querySelectorAll("a.try")
  )) {
    const element = figureElement(link.hash.slice(1));
    if (!element) continue;
    const figure = figures.find((each) => each.element === element);
    link.addEventListener("keydown", (event) => {
      if (event.key !== " ") return;
      event.preventDefault();
      link.click();
    });
    link.addEventListener("click", (event) => {
      event.preventDefault();
      document.querySelector(".try[aria-current]")?.removeAttribute("aria-current");
      const changes = JSON.parse(link.dataset.changes ?? "{}");
      bringToSentence(element, link, () => figure?.showExample(changes));
      link.setAttribute("aria-current", "true");
      // It stays marked for as long as the figure shows its example.
      const example = figure?.state;
      element.addEventListener("drawn", function unmark() {
        if (figure?.state === example) return;
        element.removeEventListener("drawn", unmark);
        link.removeAttribute("aria-current");
      });
    });
  }
}

/** The workbench hands a row to the lesson that it opens. @param {Store} store */
function acceptRowFromOpener(store) {
  // A page that was reloaded has its row already, and perhaps the reader's changes to it.
  if (store.resumed) return;
  askOpener("show", ({ figure, values: fields }) => {
    const { values } = readFields(fields, pageData.figures);
    store.openPrivately({ values: { [figure]: values[figure] }, target: figure });
  });
}
