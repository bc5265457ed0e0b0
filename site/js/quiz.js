// Remembers a lesson's answers, and shows how far the reader is in each lesson.
import { progressOf, recordProgress, storedProgress } from "./state/progress.js";
import { announce } from "./ui/notices.js";
import { say } from "./ui/say.js";

/** @param {string} lesson */
export function startQuiz(lesson) {
  const options = /** @type {NodeListOf<HTMLInputElement>} */ (
    document.querySelectorAll(".question input")
  );
  /** @param {HTMLInputElement} option */
  const record = (option) =>
    recordProgress(lesson, ({ answers }) => {
      const latest = { choice: option.value, correct: "correct" in option.dataset, at: Date.now() };
      const earlier = answers[option.name];
      answers[option.name] = { ...latest, first: earlier ? earlier.first : latest };
    });
  const restore = () => {
    const { answers } = progressOf(lesson);
    for (const option of options) option.checked ||= answers[option.name]?.choice === option.value;
  };
  for (const option of options) {
    // Chosen before this script arrived.
    if (option.checked) record(option);
    option.addEventListener("change", () => {
      record(option);
      announce(option.closest(".option")?.querySelector(".explanation")?.textContent ?? "");
    });
  }
  restore();
  storedProgress.watch(restore);
}

export function showProgress() {
  drawBadges();
  storedProgress.watch(drawBadges);
}

function drawBadges() {
  const badges = /** @type {NodeListOf<HTMLElement>} */ (
    document.querySelectorAll("[data-progress]")
  );
  for (const badge of badges) {
    const { answers, solved, code } = progressOf(badge.dataset.progress ?? "");
    const questions = badge.dataset.questions?.split(" ") ?? [];
    const right = questions.filter((question) => answers[question]?.correct).length;
    const passed = Object.values(code).filter((draft) => draft.verdict === "pass").length;
    if (!solved && !passed && !Object.keys(answers).length) continue;
    badge.textContent =
      say(solved ? "progress.solved" : "progress.unsolved", { right, all: questions.length }) +
      (passed ? say("progress.code", { passed }) : "");
    badge.dataset.complete = String(solved && right === questions.length);
  }
}
