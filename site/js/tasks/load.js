// Keeps the drafts in a lesson's plain code fields, and fetches all the rest of its coding tasks
// once the reader comes near them.
import { progressOf, recordProgress } from "../state/progress.js";
import { notify } from "../ui/notices.js";

/** @param {string} lesson @param {string} name @param {string} text */
export function keepDraft(lesson, name, text) {
  recordProgress(lesson, ({ code }) => {
    if (code[name]?.text !== text) code[name] = { text, at: Date.now() };
  });
}

/** @param {string} lesson */
export function awaitTasks(lesson) {
  const section = /** @type {HTMLElement | null} */ (document.querySelector("[data-tasks]"));
  if (!section) return;
  /** @type {Promise<Map<string, {check(): void}> | void> | undefined} */
  let started;
  const start = () => {
    started ??= import("./start.js")
      .then((module) => module.startTasks(section, lesson))
      .catch(() => {
        started = undefined;
        notify("tasks", section.dataset.failed ?? "");
      });
    return started;
  };
  for (const field of section.querySelectorAll("textarea")) {
    const { name, defaultValue } = field;
    field.oninput = () => keepDraft(lesson, name, field.value);
    if (field.value !== defaultValue) keepDraft(lesson, name, field.value);
    field.value = progressOf(lesson).code[name]?.text ?? defaultValue;
  }
  for (const button of section.querySelectorAll("button")) {
    button.onclick = async () => (await start())?.get(button.value)?.check();
  }
  section.addEventListener("focusin", start);
  new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && start(), {
    rootMargin: "1500px",
  }).observe(section);
}
