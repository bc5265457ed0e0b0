// Back, a slider, forward, end and play, for one whole-number key of a figure's state.
import { html, setsOnClick } from "./html.js";
import { say } from "./say.js";

/**
 * @param {object} options
 * @param {string} options.key
 * @param {number} options.value
 * @param {number} options.last
 * @param {string} options.label What the slider sets.
 * @param {string} options.position The value in words.
 */
export function stepper({ key, value, last, label, position }) {
  /** @param {number} target @param {string} direction */
  const move = (target, direction) => {
    const clamped = Math.max(0, Math.min(last, target));
    // Unlike `disabled`, this keeps the keyboard's focus when the end is reached.
    return html`<button class="button arrow ${direction}" aria-label="${say(`stepper.${direction}`)}"
      aria-disabled="${clamped === value}" ${setsOnClick({ [key]: clamped })}></button>`;
  };
  return html`<div class="stepper" role="group" aria-label="${label}">
    <p class="stepper-position">${position}</p>
    ${move(value - 1, "back")}
    <input type="range" data-key="${key}" min="0" max="${last}" value="${value}"
      aria-label="${label}" aria-valuetext="${position}">
    ${move(value + 1, "forward")}
    ${move(last, "end")}
    <button type="button" class="button play" data-play="${key}"><span>${say("stepper.play")}</span><span>${say("stepper.stop")}</span></button>
  </div>`;
}
