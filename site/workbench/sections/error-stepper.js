// Moves the focus from error to error, by key or by button, and on to the next page.
import { all, byId, on, onClick } from "./dom.js";

const STOPS = "#rows :is(.spot, .stray)";
/** @type {Record<string, number>} */
const KEYS = { ArrowRight: 1, ArrowLeft: -1, j: 1, k: -1 };

/** @param {import("../model/bench.js").Bench} bench */
export function startErrorStepper(bench) {
  const section = byId("tung-dong");
  /** @type {HTMLElement | undefined} */
  let current;
  // The way in which a page was turned, until that page has been drawn.
  let turning = 0;
  /** @type {unknown} */
  let drawn;

  /** With a filter on, only the errors that it found. */
  const stops = () => {
    const marked = all(`${STOPS}[data-marked]`);
    return marked.length ? marked : all(STOPS);
  };
  /** @param {HTMLElement | undefined} stop */
  const visit = (stop) => {
    stop?.focus({ preventScroll: true });
    stop?.scrollIntoView({ block: "nearest" });
  };
  /** @param {number} way */
  const step = (way) => {
    const { view, stale } = bench.rows;
    if (!view || stale) return;
    const listed = stops();
    const at = current ? listed.indexOf(current) : -1;
    const next = listed[at < 0 ? 0 : at + way];
    if (next) return visit(next);
    const page = view.page + way;
    if (page < 1 || page > view.pages) return;
    turning = way;
    bench.ask({ page });
  };

  on(section, "focusin", STOPS, (stop) => {
    current = stop;
  });
  onClick(section, "[data-step-by]", ({ dataset }) => step(Number(dataset.stepBy)));
  section.addEventListener("keydown", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    if (target.matches("input, select") || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key in KEYS) step(KEYS[event.key]);
    else if (["Enter", " "].includes(event.key) && target.matches(".spot[data-play]"))
      target.click();
    else return;
    event.preventDefault();
  });

  return () => {
    const { view } = bench.rows;
    if (view === drawn) return;
    drawn = view;
    current = undefined;
    if (turning) {
      byId("rows-found")?.focus({ preventScroll: true });
      current = stops().at(turning > 0 ? 0 : -1);
      visit(current);
    }
    turning = 0;
  };
}
