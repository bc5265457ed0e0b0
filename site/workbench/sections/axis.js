// A horizontal scale with round ticks, in percentages of a chart's width.
import { fixed } from "../../js/ui/format.js";
import { html } from "../../js/ui/html.js";
import { say } from "../../js/ui/say.js";

const SMALLEST_SPAN = 0.2;

export class Axis {
  /** @param {number[]} values What it must reach. */
  constructor(values) {
    const lowest = Math.min(...values);
    const highest = Math.max(...values, lowest + SMALLEST_SPAN);
    const rough = (highest - lowest) / 3;
    const power = 10 ** Math.floor(Math.log10(rough));
    const step = power * ([1, 2, 5].find((multiple) => multiple * power >= rough) ?? 10);
    const first = Math.floor(lowest / step);
    const length = Math.ceil(highest / step) - first + 1;
    this.ticks = Array.from({ length }, (_, at) => Number(((first + at) * step).toFixed(2)));
  }

  /** @param {number} value */
  at(value) {
    const [low, high] = [this.ticks[0], this.ticks[this.ticks.length - 1]];
    return `${((100 * (value - low)) / (high - low)).toFixed(1)}%`;
  }

  grid() {
    return this.ticks.map(
      (tick) => html`<line class="grid" x1="${this.at(tick)}" x2="${this.at(tick)}" y2="100%"/>`,
    );
  }

  /** A score with its interval. @param {number} score @param {import("../model/types.js").Interval} interval */
  range(score, [low, high]) {
    return html`<svg class="plot" role="img" aria-label="${say("answer.range", { low: fixed(low), high: fixed(high) })}">
      <title>${fixed(low)} – ${fixed(high)}</title>${this.grid()}
      <line class="range" x1="${this.at(low)}" x2="${this.at(high)}" y1="50%" y2="50%"/>
      <circle cx="${this.at(score)}" cy="50%" r="5"/>
    </svg>`;
  }

  labels() {
    const labels = this.ticks.map(
      (tick) => html`<text x="${this.at(tick)}" y="75%">${tick}</text>`,
    );
    return html`<svg class="plot axis" aria-hidden="true">${labels}</svg>`;
  }
}
