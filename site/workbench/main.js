// The workbench: one model, and the sections that draw it.
import { startPage } from "../js/page.js";
import { Bench } from "./model/bench.js";
import { startAnswer } from "./sections/answer.js";
import { startErrorDetail } from "./sections/error-detail.js";
import { startErrorStepper } from "./sections/error-stepper.js";
import { startErrors } from "./sections/errors.js";
import { startExports } from "./sections/exports.js";
import { startHeadToHead } from "./sections/head-to-head.js";
import { startLadder } from "./sections/ladder.js";
import { carryWork } from "./sections/language.js";
import { startListen } from "./sections/listen.js";
import { startPreview } from "./sections/preview.js";
import { startProgress } from "./sections/progress.js";
import { startReview } from "./sections/review.js";
import { startRows } from "./sections/rows.js";
import { startSamples } from "./sections/samples.js";
import { startSettingsForm } from "./sections/settings-form.js";
import { startSlices } from "./sections/slices.js";
import { startSources } from "./sections/sources.js";
import { startSystemNames } from "./sections/system-names.js";

const engine = startPage({
  computes: true,
  canReload: () => !bench.inputs.sources.length && !bench.findings.review.unsaved,
});
/** @type {Bench} */
const bench = new Bench(engine);

const sections = [
  startSettingsForm,
  startPreview,
  startAnswer,
  startLadder,
  startSlices,
  startHeadToHead,
  startErrors,
  startErrorDetail,
  startReview,
  startRows,
  startErrorStepper,
  startListen,
  startExports,
  startProgress,
  startSamples,
  startSystemNames,
  startSources,
];
for (const start of sections) {
  const draw = start(bench);
  bench.addEventListener("change", draw);
  draw();
}
carryWork(bench);

// Leaving the page would lose its files.
for (const link of document.querySelectorAll("a.term")) link.setAttribute("target", "_blank");
