// The table filled step by step, a cell's three candidates, and the walk back.
import { alignment, errorCounts } from "../../js/ui/alignment.js";
import { visible } from "../../js/ui/chips.js";
import { html } from "../../js/ui/html.js";
import { stepper } from "../../js/ui/stepper.js";
import { grid, pathCells, stride } from "./grid.js";

/**
 * @import { View } from "./grid.js"
 * @typedef {{step: number, cell: number, unit: string}} State
 */

/** @type {import("../../js/figures/figure.js").Drawing<View>} */
export const table = {
  draw(view, state) {
    const { step, last, lastCell, filled, trail, chosen } = progress(view, state);
    const sources = new Map(
      Object.keys(cellAt(view, chosen).ways).map((way) => [chosen - stride(view, way), way]),
    );
    /** @param {number} cell @param {number} cost */
    const content = (cell, cost) =>
      cell > filled
        ? null
        : html`<button data-cell="${cell}"${cell === chosen ? html` aria-current="true"` : html` tabindex="-1"`}${sources.has(cell) ? html` data-source="${sources.get(cell)}"` : null}>${cost}</button>`;
    const position =
      step <= lastCell && step < last
        ? `Đang điền bảng: ô ${step + 1} trong ${lastCell + 1}`
        : `Bảng đã đầy. Đã lần ngược ${step - lastCell} trong ${view.path.length} bước`;
    return {
      output: html`${stepper({ key: "step", value: step, last, label: "Bước điền bảng", position })}
        <div class="grid-and-panel">
          ${grid(view, state.unit, new Map(trail), content)}
          ${candidates(view, chosen)}
        </div>
        ${step >= lastCell ? result(view, step - lastCell, state.unit) : null}`,
    };
  },

  summary(view, state) {
    const { cost, ways } = cellAt(view, progress(view, state).chosen);
    const offers = Object.entries(ways).map(([way, total]) => `${WAY_NAMES[way]} ${total}`);
    return `Ô đang chọn bằng ${cost}: ${offers.join(", ")}. Khoảng cách của cả câu là ${view.errors}.`;
  },

  bind(figure) {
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

  // Stepping moves the choice to the newest cell.
  follows: { step: { cell: 999 } },
};

/** @type {Record<string, [rows: number, columns: number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @type {Record<string, string>} */
const WAY_NAMES = { H: "giữ", S: "thay", D: "xoá", I: "chèn" };

/** @param {View} view @param {State} state */
function progress(view, state) {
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
  return { row, column, cost: view.table[row][column], ways: view.step_costs[row][column] };
}

/** @param {View} view @param {number} cell */
function candidates(view, cell) {
  const { row, column, cost, ways } = cellAt(view, cell);
  /** @param {string[]} tokens */
  const phrase = (tokens) =>
    tokens.length ? html`<q>${tokens.map(visible).join(" ")}</q>` : "chuỗi rỗng";
  const top = phrase(view.reference.slice(0, row).slice(-1));
  const bottom = phrase(view.hypothesis.slice(0, column).slice(-1));
  const actions = {
    H: html`Từ ô chéo, giữ ${top}`,
    S: html`Từ ô chéo, thay ${top} bằng ${bottom}`,
    D: html`Từ ô trên, xoá ${top}`,
    I: html`Từ ô trái, chèn ${bottom}`,
  };
  const offers = Object.entries(actions)
    .filter(([way]) => way in ways)
    .map(([way, action]) => {
      const before = cellAt(view, cell - stride(view, way)).cost;
      return html`<li data-step="${way}" data-cheapest="${ways[way] === cost}">
        <span>${action}</span>
        <span>${before} + ${ways[way] - before} = <strong>${ways[way]}</strong><span class="sr-only">${ways[way] === cost ? ", rẻ nhất" : ""}</span></span>
      </li>`;
    });
  return html`<div class="callout candidates stack">
    <p>Biến ${phrase(view.reference.slice(0, row))} thành ${phrase(view.hypothesis.slice(0, column))}
      tốn ít nhất <strong>${cost}</strong> lần sửa.</p>
    <ul>${offers}</ul>
  </div>`;
}

/** @param {View} view @param {number} walked @param {string} unit */
function result(view, walked, unit) {
  const path = view.path.slice(view.path.length - walked);
  /** @param {string[]} tokens @param {string} absent The step that has no token on this side. */
  const tail = (tokens, absent) => tokens.slice(tokens.length - path.replaceAll(absent, "").length);
  const pairs = {
    path,
    reference: tail(view.reference, "I"),
    hypothesis: tail(view.hypothesis, "D"),
  };
  return html`<div class="ruled">
    <p class="row-heading"><span>Khoảng cách: <strong>${view.errors}</strong></span>
      <span class="note">${errorCounts(view)}</span></p>
    ${alignment(pairs, { unit })}
  </div>`;
}
