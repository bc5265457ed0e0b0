// Brings a figure to the sentence that is about it, and leaves the page where it is. On a wide
// screen it takes the column beside the prose; on a narrow one, a sheet above or below the sentence.
import { paragraphOf, sentenceBox } from "./sentence.js";

// As in styles/frame.css.
const WIDE = matchMedia("(min-width: 64rem)");
const CLEARANCE = 10;
// The share of the window in which a sheet shows a result well.
const ROOMY = 0.4;

/** @type {{figure: HTMLElement, link: HTMLElement, part: string, width: number} | undefined} */
let called;

/**
 * @param {HTMLElement} figure
 * @param {HTMLElement} link
 * @param {() => void} setFigure
 */
export function bringToSentence(figure, link, setFigure) {
  holdStill(link, () => {
    if (called?.figure !== figure) undock();
    const stage = /** @type {HTMLElement} */ (figure.parentElement);
    // The figure's place keeps its size, whatever the figure goes on to show.
    stage.style.height = `${stage.getBoundingClientRect().height}px`;
    setFigure();
    called = { figure, link, part: link.dataset.show ?? "[data-gist]", width: innerWidth };
    document.querySelector("[data-testid=tried]")?.removeAttribute("data-testid");
    figure.dataset.testid = "tried";
    document.body.dataset.called = "in place";
    if (WIDE.matches) dockBeside(figure, stage);
    else dockAsSheet(figure, link);
    showPart(figure, called.part);
  });
}

export function startFrame() {
  const release = () => called && holdStill(called.link, undock);
  addEventListener("scroll", () => called && readerHasLeft(called) && release(), { passive: true });
  addEventListener("resize", () => called?.width !== innerWidth && release());
  addEventListener("beforeprint", release);
  addEventListener("keydown", ({ key }) => key === "Escape" && close());
  addEventListener("focusin", ({ target }) => {
    const other = target instanceof Element && target.closest(".figure");
    if (other && other !== called?.figure) holdStill(other, undock);
  });
  addEventListener("click", ({ target }) => {
    if (!called || !(target instanceof Element)) return;
    const { figure, link, part } = called;
    if (target.closest("[data-close]") || target === figure.parentElement) close();
    if (!target.closest("[data-expand]")) return;
    if (figure.dataset.docked === "whole") dockAsSheet(figure, link);
    else dock(figure, "whole");
    showPart(figure, figure.dataset.docked === "whole" ? ":scope > *" : part);
  });
}

function close() {
  if (!called) return;
  const { figure, link } = called;
  if (figure.contains(document.activeElement)) link.focus({ preventScroll: true });
  holdStill(link, undock);
}

/** @param {HTMLElement} figure @param {HTMLElement} stage */
function dockBeside(figure, stage) {
  const { top, bottom } = figure.getBoundingClientRect();
  if (top >= 0 && bottom <= Math.min(innerHeight, stage.getBoundingClientRect().bottom + 1)) return;
  const { left, width } = (
    document.querySelector(".scene > .stage") ?? stage
  ).getBoundingClientRect();
  figure.style.setProperty("--left", `${left}px`);
  figure.style.setProperty("--width", `${width}px`);
  dock(figure, "beside");
}

/** @param {HTMLElement} figure @param {HTMLElement} link */
function dockAsSheet(figure, link) {
  const roomy = ROOMY * innerHeight;
  /** @param {{top: number, bottom: number}} text */
  const roomAround = ({ top, bottom }) => ({ above: top, below: innerHeight - bottom });
  const room = roomAround(sentenceBox(link));
  // Best of all is to cover the place that the figure has left. Next, to be within a thumb's reach.
  const vacated = /** @type {HTMLElement} */ (figure.parentElement).getBoundingClientRect();
  const preferred = vacated.bottom > roomy / 3 && vacated.bottom < room.above ? "above" : "below";
  const larger = room.below >= room.above ? "below" : "above";
  const side = room[preferred] >= roomy ? preferred : larger;
  // The rest of the paragraph stays in sight too, if it can.
  const spared = roomAround(paragraphOf(link).getBoundingClientRect())[side];
  figure.style.setProperty("--room", `${(spared >= roomy ? spared : room[side]) - CLEARANCE}px`);
  dock(figure, side);
}

/** @param {HTMLElement} figure @param {string} side */
function dock(figure, side) {
  figure.dataset.docked = side;
  figure.parentElement?.toggleAttribute("data-vacant", true);
  document.body.dataset.called = side;
}

function undock() {
  if (!called) return;
  const stage = /** @type {HTMLElement} */ (called.figure.parentElement);
  stage.style.height = "";
  stage.removeAttribute("data-vacant");
  delete called.figure.dataset.docked;
  delete document.body.dataset.called;
  called = undefined;
}

/** @param {NonNullable<typeof called>} call */
function readerHasLeft({ figure, link }) {
  const side = figure.dataset.docked;
  // A phone's keyboard scrolls the page under the whole figure.
  if (side === "whole") return false;
  const { top, bottom } = link.getBoundingClientRect();
  const sheet = figure.getBoundingClientRect();
  const [from, to] = [
    side === "above" ? sheet.bottom : 0,
    side === "below" ? sheet.top : innerHeight,
  ];
  return bottom < from || top > to;
}

/** Scroll within the figure, and not the page. @param {HTMLElement} figure @param {string} selector */
function showPart(figure, selector) {
  const body = /** @type {HTMLElement} */ (figure.querySelector(".figure-body"));
  body.scrollTop = 0;
  const part = (
    body.querySelector(selector) ??
    body.querySelector(".figure-output") ??
    body
  ).getBoundingClientRect();
  const { top, bottom } = body.getBoundingClientRect();
  if (part.bottom > bottom) body.scrollTop = part.top - top - CLEARANCE / 2;
}

/**
 * Keep an element where it is on the screen while what lies above it changes height. Safari has no
 * scroll anchoring of its own.
 * @param {Element} anchor
 * @param {() => void} change
 */
function holdStill(anchor, change) {
  const before = anchor.getBoundingClientRect().top;
  change();
  const moved = anchor.getBoundingClientRect().top - before;
  if (Math.abs(moved) >= 1) scrollBy({ top: moved, behavior: "instant" });
}
