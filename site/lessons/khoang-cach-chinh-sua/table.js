// The table filled step by step, a cell's three candidates, and the walk back.

import { alignment, errorCounts } from "../../js/ui/alignment.js";
import { visible } from "../../js/ui/chips.js";
import { html } from "../../js/ui/html.js";
import { say, sayHtml } from "../../js/ui/say.js";
import { stepper } from "../../js/ui/stepper.js";
import { cellsCrossed, grid, pathCells } from "./grid.js";

/**
 * @import { View } from "./grid.js"
 * @typedef {{step: number, cell: number, unit: string}} State
 */

/** @type {import("../../js/figures/figure.js").Drawing<View>} */
export const table = {
  draw(view, state) {
    const { step, last, lastCell, filled, trail, chosen } = positionOf(view, state);
    const sources = new Map(
      Object.keys(cellAt(view, chosen).stepCosts).map((into) => [
        chosen - cellsCrossed(view, into),
        into,
      ]),
    );
    /** @param {number} cell @param {number} cost */
    const content = (cell, cost) =>
      cell > filled
        ? null
        : html`<button data-cell="${cell}"${cell === chosen ? html` aria-current="true"` : html` tabindex="-1"`}${sources.has(cell) ? html` data-source="${sources.get(cell)}"` : null}>${cost}</button>`;
    const position =
      step <= lastCell && step < last
        ? say("table.filling", { cell: step + 1, all: lastCell + 1 })
        : say("table.walking", { step: step - lastCell, all: view.path.length });
    return {
      output: html`${stepper({ key: "step", value: step, last, label: say("table.label"), position })}
        <div class="stack answer" data-finished="${step === last}">
        <p class="row-heading"><span>${sayHtml("table.distance", { distance: view.errors })}</span>
          <span class="note">${errorCounts(view)}</span></p>
        <div class="grid-and-panel" data-gist>
          ${grid(view, state.unit, new Map(trail), content)}
          ${candidates(view, chosen)}
        </div>
        <div class="walked">${pairsWalked(view, Math.max(0, step - lastCell), state.unit)}</div>
        </div>`,
    };
  },

  summary(view, state) {
    const { cost, stepCosts } = cellAt(view, positionOf(view, state).chosen);
    const offers = Object.entries(stepCosts).map(
      ([step, total]) => `${say(`alignment.${step}`)} ${total}`,
    );
    return say("table.summary", { cost, offers: offers.join(", "), distance: view.errors });
  },

  bind(figure) {
    figure.element.addEventListener("drawn", () =>
      requestAnimationFrame(() => followChosenCell(figure.element)),
    );
    // One stop in the tab order for the whole table; the arrow keys move within it.
    const choose = (/** @type {Element | null | undefined} */ button) => {
      if (!(button instanceof HTMLElement) || !button.dataset.cell) return;
      figure.edit({ cell: Number(button.dataset.cell) });
      button.focus();
    };
    figure.element.addEventListener("click", ({ target }) =>
      choose(/** @type {Element} */ (target)),
    );
    figure.element.addEventListener("keydown", (event) => {
      const cell = /** @type {Element} */ (event.target).closest("td");
      const move = ARROWS[event.key];
      if (!cell || !move) return;
      event.preventDefault();
      const { rowIndex } = /** @type {HTMLTableRowElement} */ (cell.parentElement);
      const row = cell.closest("table")?.rows[rowIndex + move[0]];
      choose(row?.cells[cell.cellIndex + move[1]]?.firstElementChild);
    });
  },

  follows: {
    // Stepping moves the choice to the newest cell.
    step: { cell: 999 },
    reference: { step: 0, cell: 999 },
    hypothesis: { step: 0, cell: 999 },
  },
};

/** A table wider than its room scrolls to keep the chosen cell in sight. @param {Element} figure */
function followChosenCell(figure) {
  const cell = figure.querySelector(".grid [aria-current]");
  const scroller = cell?.closest(".scroller");
  if (!cell || !scroller) return;
  const [box, room] = [cell.getBoundingClientRect(), scroller.getBoundingClientRect()];
  const headings = cell.closest("tr")?.cells[0].offsetWidth ?? 0;
  const overhang = Math.max(0, box.right + box.width - room.right);
  scroller.scrollLeft += overhang || Math.min(0, box.left - box.width - room.left - headings);
}

/** @type {Record<string, [rows: number, columns: number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {View} view @param {State} state */
function positionOf(view, state) {
  const path = pathCells(view);
  const lastCell = path[path.length - 1][0];
  const last = lastCell + view.path.length;
  const step = Math.min(state.step, last);
  const filled = Math.min(step, lastCell);
  const trail = step < lastCell ? [] : path.slice(last - step);
  const newest = step < last ? (trail[0]?.[0] ?? filled) : lastCell;
  return {
    step,
    last,
    lastCell,
    filled,
    trail,
    chosen: state.cell <= filled ? state.cell : newest,
  };
}

/** @param {View} view @param {number} cell */
function cellAt(view, cell) {
  const width = view.hypothesis.length + 1;
  const [row, column] = [Math.floor(cell / width), cell % width];
  return { row, column, cost: view.table[row][column], stepCosts: view.step_costs[row][column] };
}

/** @param {View} view @param {number} cell */
function candidates(view, cell) {
  const { row, column, cost, stepCosts } = cellAt(view, cell);
  /** @param {string[]} tokens */
  const phrase = (tokens) =>
    tokens.length ? html`<q lang="vi">${tokens.map(visible).join(" ")}</q>` : say("table.nothing");
  const top = phrase(view.reference.slice(0, row).slice(-1));
  const bottom = phrase(view.hypothesis.slice(0, column).slice(-1));
  const offers = [..."HSDI"]
    .filter((step) => step in stepCosts)
    .map((step) => {
      const before = cellAt(view, cell - cellsCrossed(view, step)).cost;
      return html`<li data-step="${step}" data-cheapest="${stepCosts[step] === cost}">
        <span>${sayHtml(`table.${step}`, { top, bottom })}</span>
        <span>${before} + ${stepCosts[step] - before} = <strong>${stepCosts[step]}</strong><span class="sr-only">${stepCosts[step] === cost ? `, ${say("table.cheapest")}` : ""}</span></span>
      </li>`;
    });
  return html`<div class="callout candidates stack">
    <p>${sayHtml("table.cell", { start: phrase(view.reference.slice(0, row)), goal: phrase(view.hypothesis.slice(0, column)), cost })}</p>
    <ul>${offers}</ul>
  </div>`;
}

/** @param {View} view @param {number} walked @param {string} unit */
function pairsWalked(view, walked, unit) {
  const path = view.path.slice(view.path.length - walked);
  /** @param {string[]} tokens @param {string} absent The step that has no token on this side. */
  const tail = (tokens, absent) => tokens.slice(tokens.length - path.replaceAll(absent, "").length);
  const pairs = {
    path,
    reference: tail(view.reference, "I"),
    hypothesis: tail(view.hypothesis, "D"),
  };
  return alignment(pairs, { unit });
}
