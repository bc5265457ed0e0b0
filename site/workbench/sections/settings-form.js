// The metric, the rarer options, and the reader's own lists.
import { all, byId, control, onClick } from "./dom.js";
import { problemText } from "./problems.js";

/** @type {Record<string, string>} */
const NAMES = {
  like_peer: "chấm như công cụ khác",
  segmenter: "cách tách từ",
  max_order: "n-gram dài nhất",
  smoothing: "làm trơn",
  word_order: "chrF++",
  words: "từ riêng",
  equivalents: "cách viết tương đương",
  steps: "các bước chuẩn hoá",
};

/** @param {import("../model/bench.js").Bench} bench */
export function startSettingsForm(bench) {
  const { settings } = bench;
  const values = /** @type {Record<string, unknown>} */ (settings.values);
  const fields = /** @type {HTMLInputElement[]} */ (all("#settings [name], #lists [name]"));

  /** @param {HTMLInputElement} field */
  const take = ({ name, type, checked, value }) => {
    const typed = typeof values[name] === "number" ? Number(value) : value;
    settings.set({ [name]: type === "checkbox" ? checked : typed });
    bench.score();
  };
  for (const field of fields) field.addEventListener("change", () => take(field));
  // A slow connection may let the reader choose before this script arrives.
  if (control("metric").value !== "wer") take(control("metric"));
  // Pressing the button has already taken the focus from the list, and so applied it.
  for (const form of all("#settings, #lists")) form.onsubmit = (event) => event.preventDefault();
  onClick(byId("settings"), "#reset-settings", () => {
    settings.reset();
    bench.score();
  });

  return () => {
    for (const field of fields) {
      if (field.type === "checkbox") field.checked = Boolean(values[field.name]);
      else if (field.type !== "textarea" || field !== document.activeElement) {
        field.value = String(values[field.name]);
      }
    }
    const { metric, like_peer } = settings.values;
    for (const part of all("[data-metric], [data-own-way]")) {
      const forMetric = part.dataset.metric?.includes(metric) ?? true;
      part.hidden = !forMetric || (like_peer && "ownWay" in part.dataset);
    }
    byId("peer").textContent = metric === "wer" ? "jiwer" : "sacreBLEU";
    const changed = settings.changed.map((key) => NAMES[key]).join(", ");
    byId("settings-changed").textContent = changed && ` (đã đổi: ${changed})`;
    showListProblem(bench.scoring.error);
  };
}

/** @param {import("../../js/engine/engine.js").CallError} [error] */
function showListProblem(error) {
  const problem = error?.code.startsWith("equivalent_") ? problemText(error) : "";
  byId("equivalents-problem").textContent = problem;
  byId("equivalents").ariaInvalid = problem ? "true" : null;
  if (problem) byId("own-lists").setAttribute("open", "");
}
