// Messages that float over the page, so that nothing shifts, and what a screen reader is told.
import { markVietnamese, setText } from "./quoting.js";
import { say } from "./say.js";

const BRIEF_MILLISECONDS = 6000;
const QUIET_MILLISECONDS = 900;

/**
 * Show a message, in place of any other on the same topic.
 * @param {string} topic
 * @param {string} text
 * @param {object} [options]
 * @param {{label: string, run: () => unknown}} [options.action]
 * @param {string} [options.closeLabel]
 * @param {boolean} [options.brief] Whether it goes by itself.
 */
export function notify(
  topic,
  text,
  { action, closeLabel = say("notice.close"), brief = false } = {},
) {
  dismiss(topic);
  const notice = Object.assign(document.createElement("div"), { className: "notice" });
  notice.dataset.notice = topic;
  notice.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (action) notice.append(button(action.label, action.run, "button primary"));
  if (brief) setTimeout(() => notice.remove(), BRIEF_MILLISECONDS);
  else notice.append(button(closeLabel, () => notice.remove(), "button"));
  markVietnamese(notice);
  document.getElementById("notices")?.append(notice);
}

/** @param {string} topic */
export function dismiss(topic) {
  document.querySelector(`[data-notice="${topic}"]`)?.remove();
}

/** @param {string} textContent @param {() => unknown} onclick @param {string} className */
function button(textContent, onclick, className) {
  return Object.assign(document.createElement("button"), { textContent, onclick, className });
}

/** @type {ReturnType<typeof setTimeout>} */
let announcement;

/**
 * Read a result aloud once the reader pauses, and not at every keystroke.
 * @param {string} text
 */
export function announce(text) {
  clearTimeout(announcement);
  announcement = setTimeout(() => {
    const region = document.getElementById("announcer");
    if (region && region.textContent !== text) setText(region, text);
  }, QUIET_MILLISECONDS);
}

/** @param {string} text @param {string} confirmation */
export async function copyText(text, confirmation) {
  try {
    await navigator.clipboard.writeText(text);
    notify("copy", confirmation, { brief: true });
  } catch {
    notify("copy", say("notice.copy_by_hand", { text }));
  }
}
