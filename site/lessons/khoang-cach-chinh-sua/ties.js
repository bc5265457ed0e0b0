// Every cheapest path, one at a time.

import { alignment, errorCounts } from "../../js/ui/alignment.js";
import { whole } from "../../js/ui/format.js";
import { html } from "../../js/ui/html.js";
import { say, sayHtml } from "../../js/ui/say.js";
import { stepper } from "../../js/ui/stepper.js";
import { grid, pathCells } from "./grid.js";

/** @import { View } from "./grid.js" */

/** @param {View} view */
function position({ path_number, path_count, paths_shown }) {
  const cap = paths_shown < path_count ? ` ${say("ties.capped", { shown: paths_shown })}` : "";
  return say("ties.position", { number: path_number + 1, all: whole(path_count) }) + cap;
}

/** @type {import("../../js/figures/figure.js").Drawing<View>} */
export const ties = {
  draw: (view) => ({
    output: html`${stepper({
      key: "path",
      value: view.path_number,
      last: view.paths_shown - 1,
      label: say("ties.label"),
      position: position(view),
    })}
      <div class="grid-and-panel tied">
        ${grid(view, "syllable", new Map(pathCells(view)), (_, cost) => cost)}
        <div>
          <p class="row-heading"><span>${sayHtml("ties.total", { errors: view.errors })}</span> <strong>${errorCounts(view)}</strong></p>
          ${alignment(view, { unit: "syllable" })}
        </div>
      </div>`,
  }),
  summary: (view) => `${position(view)}: ${errorCounts(view)}.`,
  follows: { reference: { path: 0 }, hypothesis: { path: 0 } },
};
