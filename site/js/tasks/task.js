// One coding task: its statement, editor, hints and result, and what a pass unlocks.
import { progressOf, recordProgress, storedProgress } from "../state/progress.js";
import { html } from "../ui/html.js";
import { announce, notify } from "../ui/notices.js";
import { patch } from "../ui/patch.js";
import { say } from "../ui/say.js";
import { keepDraft } from "./load.js";
import { drawDefinition, drawHints, drawKeys, drawReward, drawStatement } from "./parts.js";
import { drawOwnRun, drawReport, headline } from "./report.js";
import { Runner } from "./runner.js";

/**
 * @typedef {object} TaskData
 * @property {string} function
 * @property {string} starter
 * @property {number} hints How many there are.
 * @property {{arguments: [string, Shown][], expected: Shown}} example
 * @property {Record<string, string>} fields The text that each starts with.
 * @property {{path: string, source: string}} definition
 *
 * @import { Shown } from "./drawing.js"
 */

const runner = new Runner();

export class Task {
  #data;
  #lesson;
  #element;
  /** @type {HTMLTextAreaElement | import("./editor.js").Editor} */
  #field;
  #hints = 0;
  /** @type {string | undefined} The code whose result is on show, or awaited. */
  #checked;

  /** @param {TaskData} data @param {string} lesson */
  constructor(data, lesson) {
    this.#data = data;
    this.#lesson = lesson;
    const own = document.querySelector(`[data-task=${data.function}]`);
    this.#element = /** @type {HTMLElement} */ (own?.closest(".task"));
    this.#field = /** @type {HTMLTextAreaElement} */ (own?.querySelector("textarea"));
    patch(this.#part("statement"), drawStatement(data));
    patch(this.#part("hints"), drawHints(data, 0));
    this.#bind();
    this.#follow();
    storedProgress.watch(() => this.#follow());
    // If the editor cannot be fetched, the plain field still does the job.
    this.#installEditor(this.#field).catch(console.warn);
  }

  async check() {
    const result = this.#part("result");
    const { function: name } = this.#data;
    const code = this.#field.value;
    if (result.dataset.running && code === this.#checked) return;
    this.#checked = code;
    keepDraft(this.#lesson, name, code);
    delete result.dataset.verdict;
    result.dataset.running = "true";
    patch(result, waiting());
    const report = await runner.run("check", { function: name, code });
    if (code !== this.#checked) return;
    delete result.dataset.running;
    patch(result, drawReport(name, report));
    result.dataset.verdict = report.verdict ?? "error";
    if (this.#element.contains(document.activeElement)) {
      result.firstElementChild?.scrollIntoView({ block: "nearest" });
    }
    announce(headline(name, report));
    recordProgress(this.#lesson, ({ code: drafts }) => {
      if (drafts[name]?.text === code && report.fault !== "no_python") {
        drafts[name].verdict = result.dataset.verdict;
      }
    });
  }

  /** @param {string} name */
  #part(name) {
    return /** @type {HTMLElement} */ (this.#element.querySelector(`[data-part=${name}]`));
  }

  #bind() {
    /** @type {Record<string, (button: HTMLButtonElement) => void>} */
    const actions = {
      hint: () => this.#showHint(),
      restart: () => this.#restart(),
      own: () => this.#runOwnText(),
      key: ({ value }) => "press" in this.#field && this.#field.press(value),
    };
    const buttonOf = (/** @type {Event} */ { target }) =>
      /** @type {HTMLButtonElement | null} */ (
        /** @type {Element} */ (target).closest("[data-do]")
      );
    this.#element.addEventListener("click", (event) => {
      const button = buttonOf(event);
      if (button) actions[button.dataset.do ?? ""](button);
    });
    // A key that took the focus would close the phone's keyboard.
    this.#part("keys").onmousedown = (event) => event.preventDefault();
    this.#element.addEventListener("focusin", () => {
      // Any sooner, and both Pythons would download the same files.
      if (document.documentElement.dataset.engine === "ready") runner.warmUp();
    });
  }

  /** @param {HTMLTextAreaElement} plain */
  async #installEditor(plain) {
    const before = plain.value;
    const { Editor } = await import("./editor.js");
    // A keyboard may be in the middle of a word.
    if (plain === document.activeElement && plain.value !== before) {
      await new Promise((resume) => plain.addEventListener("blur", resume, { once: true }));
      // Let the press that took the focus end first: the editor moves the buttons below it.
      await new Promise((resume) => setTimeout(resume, 500));
    }
    this.#field = new Editor(plain, {
      onInput: (text) => keepDraft(this.#lesson, this.#data.function, text),
      onRun: () => this.check(),
    });
    patch(this.#part("keys"), drawKeys());
  }

  /** Show the stored draft, which another tab or a loaded file may have changed. */
  #follow() {
    const draft = progressOf(this.#lesson).code[this.#data.function];
    const text = draft?.text.replace(/\r\n?/g, "\n") ?? this.#field.value;
    if (text !== this.#field.value) this.#field.value = text;
    this.#part("result").toggleAttribute("data-stale", text !== this.#checked);
    if (draft?.verdict !== "pass") return;
    const reward = this.#part("reward");
    if (!reward.hasChildNodes()) patch(reward, drawReward(this.#data));
    patch(this.#part("definition"), drawDefinition(this.#data, text));
  }

  #showHint() {
    this.#hints++;
    const place = this.#part("hints");
    patch(place, drawHints(this.#data, this.#hints));
    /** @type {HTMLElement} */ (place.querySelector("li:last-child")).focus();
  }

  #restart() {
    const set = (/** @type {string} */ text) => keepDraft(this.#lesson, this.#data.function, text);
    const earlier = this.#field.value;
    if (earlier === this.#data.starter) return;
    set(this.#data.starter);
    notify("task", say("task.restarted"), {
      action: { label: say("task.undo"), run: () => earlier !== this.#field.value && set(earlier) },
    });
  }

  async #runOwnText() {
    const { function: name } = this.#data;
    const texts = [...this.#part("reward").querySelectorAll("textarea")];
    const fields = Object.fromEntries(texts.map((field) => [field.name, field.value]));
    const result = this.#part("own-result");
    patch(result, waiting());
    const report = await runner.run("run", { function: name, code: this.#field.value, fields });
    patch(result, drawOwnRun(name, report));
    announce(result.querySelector("p")?.textContent ?? "");
  }
}

function waiting() {
  return html`<p>${say(runner.isReady ? "task.running" : "task.starting")}</p>`;
}
