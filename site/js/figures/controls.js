// Ties a figure's controls to its state. Markup declares what each does with a data attribute.
import { agree } from "../state/figure-work.js";
import { parseLike } from "../state/link.js";
import { meaning } from "../ui/meanings.js";
import { dismiss, notify } from "../ui/notices.js";
import { setText } from "../ui/quoting.js";
import { say } from "../ui/say.js";

/** @import { Figure } from "./figure.js" */
/** @import { Values } from "../page-data.js" */

const PLAY_SECONDS = 12;

/** @param {Figure} figure @param {string} [selector] */
function controlsOf(figure, selector = "[data-key]") {
  return /** @type {NodeListOf<HTMLInputElement>} */ (figure.element.querySelectorAll(selector));
}

/** @param {Figure} figure @param {HTMLInputElement} control @returns {Values} */
function readControl(figure, control) {
  const key = control.dataset.key ?? "";
  const text = control.type === "checkbox" ? String(control.checked) : control.value;
  return { [key]: parseLike(figure.data.defaults[key], text) ?? figure.data.defaults[key] };
}

/**
 * What the reader changed in the moment before the script ran.
 * @param {Figure} figure
 * @returns {Values}
 */
export function earlyEdits(figure) {
  const fields = [...controlsOf(figure)].filter(
    (control) => control.type !== "range" && (control.type !== "radio" || control.checked),
  );
  const values = fields.flatMap((control) => Object.entries(readControl(figure, control)));
  return Object.fromEntries(values.filter(([key, value]) => value !== figure.data.defaults[key]));
}

/**
 * A field that already agrees is left alone, so that a keyboard's composition is never broken.
 * @param {Figure} figure
 * @param {string} [selector] Which controls, if not all.
 */
export function syncControls(figure, selector) {
  const state = figure.state;
  for (const control of controlsOf(figure, selector)) {
    const value = state[control.dataset.key ?? ""];
    if (control.type === "checkbox") control.checked = value === true;
    else if (control.type === "radio") control.checked = control.value === String(value);
    else if (control.value !== String(value)) control.value = String(value);
  }
  for (const line of figure.element.querySelectorAll("[data-meaning-of]")) {
    const text = meaning(String(state[line.getAttribute("data-meaning-of") ?? ""]));
    if (line.textContent !== text) setText(line, text);
  }
  for (const preset of figure.element.querySelectorAll("[data-preset]")) {
    const changes = JSON.parse(preset.getAttribute("data-preset") ?? "");
    const { defaults, inputs, stepper } = figure.data;
    const keys = inputs.filter((key) => key !== stepper);
    preset.setAttribute("aria-pressed", String(agree({ ...defaults, ...changes }, state, keys)));
  }
}

/** @param {Figure} figure */
export function bindControls(figure) {
  const { element } = figure;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  let player;
  const stop = () => {
    clearInterval(player);
    delete element.dataset.playing;
  };

  /** Run a slider to its end. @param {string} key */
  const play = (key) => {
    const slider = /** @type {HTMLInputElement} */ (element.querySelector(`[data-key=${key}]`));
    const last = Number(slider.max);
    figure.edit({ [key]: slider.valueAsNumber < last ? slider.valueAsNumber + 1 : 0 });
    element.dataset.playing = "";
    const pause = Math.max(80, Math.min(1100, (PLAY_SECONDS * 1000) / last));
    player = setInterval(() => {
      const next = Number(figure.state[key]) + 1;
      if (next > last) stop();
      else figure.edit({ [key]: next });
    }, pause);
  };

  element.addEventListener("input", ({ target }) => {
    const control = /** @type {HTMLInputElement} */ (target);
    stop();
    if (control.dataset.key) figure.edit(readControl(figure, control));
  });

  element.addEventListener("click", ({ target }) => {
    const button = /** @type {Element} */ (target).closest("button");
    if (!button) return;
    const { dataset } = button;
    const wasPlaying = "playing" in element.dataset;
    stop();
    if (dataset.set) figure.edit(JSON.parse(dataset.set));
    else if (dataset.preset) figure.showExample(JSON.parse(dataset.preset));
    else if (dataset.draft) figure.showDraft(Number(dataset.draft));
    else if (dataset.play && !wasPlaying) play(dataset.play);
    else if ("reset" in dataset) figure.showExample({});
    else if ("retry" in dataset) figure.retry();
    if (!button.isConnected) element.focus({ preventScroll: true });
  });

  // A link in the prose must not have its example played on.
  document.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest(".try")) stop();
  });
}

/** @param {string} news What was just done. @param {() => void} undo */
export function offerUndo(news, undo) {
  const run = () => {
    dismiss("undo");
    undo();
  };
  notify("undo", news, { action: { label: say("figure.undo"), run }, brief: true });
}
