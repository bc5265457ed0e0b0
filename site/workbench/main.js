// The workbench: one model, and the sections that draw it.
import { startPage } from "../js/page.js";
import { Bench } from "./model/bench.js";
import { startAnswer } from "./sections/answer.js";
import { startErrors } from "./sections/errors.js";
import { startExports } from "./sections/exports.js";
import { startLadder } from "./sections/ladder.js";
import { startPreview } from "./sections/preview.js";
import { startProgress } from "./sections/progress.js";
import { startRows } from "./sections/rows.js";
import { startSettingsForm } from "./sections/settings-form.js";
import { startSources } from "./sections/sources.js";

const engine = startPage({ computes: true, canReload: () => !bench.sources.length });
/** @type {Bench} */
const bench = new Bench(engine);

const sections = [
  startSettingsForm,
  startPreview,
  startAnswer,
  startLadder,
  startErrors,
  startRows,
  startExports,
  startProgress,
  startSources,
];
for (const start of sections) {
  const draw = start(bench);
  bench.addEventListener("change", draw);
  draw();
}

// Leaving the page would lose its files.
for (const link of document.querySelectorAll("a.term")) link.setAttribute("target", "_blank");
addEventListener("beforeunload", (event) => {
  if (bench.sources.some((source) => source.typed)) event.preventDefault();
});
