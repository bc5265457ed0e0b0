// What is being worked on, with a way to stop it and to take it up again. It floats, so nothing shifts.
import { byId } from "./dom.js";
import { problemText } from "./problems.js";

/** @param {import("../model/bench.js").Bench} bench */
export function startProgress(bench) {
  const panel = byId("progress");
  const [label, bar, button] = /** @type {[HTMLElement, HTMLProgressElement, HTMLElement]} */ ([
    ...panel.children,
  ]);
  const details = [bench.exporting, bench.rows, bench.ladder, bench.errors];
  /** @type {[import("../model/job.js").Job<unknown>, string][]} */
  const stages = [
    [bench.reading, "Đang đọc tệp"],
    [bench.scoring, "Đang chấm điểm"],
    [bench.exporting, "Đang tạo tệp"],
    [bench.rows, "Đang tìm các dòng"],
    [bench.ladder, "Đang chấm từng bậc chuẩn hoá"],
    [bench.errors, "Đang phân loại lỗi"],
  ];
  button.onclick = () => (panel.dataset.state === "running" ? bench.cancel() : bench.resume());

  /** @returns {[state: string, text: string, action: string, fraction?: number]} */
  const situation = () => {
    const [job, doing] = stages.find(([each]) => each.state === "running") ?? [];
    if (job && bench.engine.status === "loading") {
      return ["running", "Đang tải bộ tính…", "Dừng", bench.engine.loaded];
    }
    if (job) return ["running", `${doing}…`, "Dừng", job.fraction];
    const error = details.find((each) => each.error)?.error;
    if (error) return ["stopped", problemText(error), "Thử lại"];
    const cancelled = bench.jobs.some((each) => each.state === "cancelled");
    return cancelled ? ["stopped", "Đã dừng giữa chừng.", "Tính tiếp"] : ["idle", "", "Dừng"];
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
