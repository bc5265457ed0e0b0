// What is being worked on, with a way to stop it and to take it up again. It floats, so nothing shifts.
import { say } from "../../js/ui/say.js";
import { byId } from "./dom.js";
import { problemText } from "./problems.js";

/** @param {import("../model/bench.js").Bench} bench */
export function startProgress(bench) {
  const panel = byId("progress");
  const [label, bar, button] = /** @type {[HTMLElement, HTMLProgressElement, HTMLElement]} */ ([
    ...panel.children,
  ]);
  const details = [
    bench.exporting,
    bench.rows,
    bench.headToHead,
    bench.ladder,
    ...bench.findings.jobs,
  ];
  /** @type {[import("../model/job.js").Job<unknown>, string][]} */
  const stages = [
    [bench.reading, say("work.reading")],
    [bench.scoring, say("work.scoring")],
    [bench.exporting, say("work.exporting")],
    [bench.rows, say("work.rows")],
    [bench.headToHead, say("work.duel")],
    [bench.ladder, say("work.ladder")],
  ];
  for (const job of bench.findings.jobs) stages.push([job, say("work.errors")]);
  button.onclick = () => (panel.dataset.state === "running" ? bench.cancel() : bench.resume());

  /** @returns {[state: string, text: string, action: string, fraction?: number]} */
  const situation = () => {
    const [job, doing] = stages.find(([each]) => each.state === "running") ?? [];
    if (job && bench.engine.status === "loading") {
      return ["running", say("work.engine"), say("work.stop"), bench.engine.loaded];
    }
    if (job) return ["running", `${doing}`, say("work.stop"), job.fraction];
    const error = details.find((each) => each.error)?.error;
    if (error) return ["stopped", problemText(error), say("work.retry")];
    const cancelled = bench.jobs.some((each) => each.state === "cancelled");
    return cancelled
      ? ["stopped", say("work.stopped"), say("work.resume")]
      : ["idle", "", say("work.stop")];
  };

  const draw = () => {
    const [state, text, action, fraction] = situation();
    panel.dataset.state = state;
    // Quick work ends before the panel shows, so it is not read aloud either.
    if (label.textContent !== text) label.textContent = text;
    if (button.textContent !== action) button.textContent = action;
    if (fraction === undefined) bar.removeAttribute("value");
    else bar.value = fraction;
  };
  bench.addEventListener("progress", draw);
  bench.engine.addEventListener("status", draw);
  return draw;
}
