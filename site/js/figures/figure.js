// One figure: finds the view of its state, and draws it.
import { agree } from "../state/figure-work.js";
import { encodeLink } from "../state/link.js";
import { html } from "../ui/html.js";
import { announce } from "../ui/notices.js";
import { patch } from "../ui/patch.js";
import { clearMarks, markChanges } from "./changes.js";
import { syncControls } from "./controls.js";
import { drawDrafts } from "./drafts.js";
import { explain } from "./refusals.js";
import { Results } from "./results.js";
import { drawSharedSettings } from "./shared-settings.js";

/** @import { FigureData, Values } from "../page-data.js" */
/** @import { Origin } from "../state/figure-work.js" */
/** @import { Markup } from "../ui/html.js" */

/**
 * What a page's figures.js gives for each figure. `draw` also runs at build time, without a DOM.
 * @template [View=any]
 * @typedef {object} Drawing
 * @property {(view: View, state: any, origin?: Origin) => Record<string, Markup>} draw The markup
 *   of each slot.
 * @property {(view: View, state: any, origin?: Origin) => string} summary The result, for a screen
 *   reader.
 * @property {(details: any, state: any) => Record<string, Markup>} [drawRefused] The slots that
 *   are still drawn when the view refuses its input.
 * @property {(figure: Figure) => void} [bind] Adds behaviour that no data attribute declares.
 * @property {Record<string, Values>} [follows] For a key, what else to set when it is edited.
 */

// Figures that only share another's field wait for a pause in the typing.
const SHARED_EDIT_MILLISECONDS = 300;
const SLOW_MILLISECONDS = 150;

/** Its element fires `drawn` after each drawing. */
export class Figure {
  /** @type {Figure[]} The others that have a key in common with this one. */
  sharers = [];
  /** @type {any} The view that was last drawn. */
  view;
  #drawing;
  #store;
  #engine;
  #results;
  #speaks = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #pause;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #slow;

  /**
   * @param {FigureData} data
   * @param {Drawing} drawing
   * @param {import("../state/store.js").Store} store
   * @param {import("../engine/engine.js").Engine} engine
   */
  constructor(data, drawing, store, engine) {
    this.data = data;
    this.element = /** @type {HTMLElement} */ (document.getElementById(`hinh-${data.id}`));
    this.work = store.work[data.id];
    this.#drawing = drawing;
    this.#store = store;
    this.#engine = engine;
    this.#results = new Results(data, engine);
    this.#results.onAnswer = () => this.#drawOrCompute();
  }

  get state() {
    return this.work.values;
  }

  /** A change that the reader made by hand. It reaches the figures that share its keys.
   * @param {Values} changes */
  edit(changes) {
    const before = this.state;
    this.#apply(changes);
    this.refresh({ speaks: true });
    for (const other of this.sharers) other.#takeSharedEdit(this, Object.keys(changes), before);
    this.#store.save();
  }

  /** The defaults with these changes, in this figure alone. @param {Values} changes */
  showExample(changes) {
    if (this.work.holdsOwnText) this.#store.addHistoryEntry();
    this.#replace(() => this.work.show(changes, "example"));
  }

  /** Like an edit, but the text as it stands is kept, and no other figure changes.
   * @param {Values} changes */
  setAside(changes) {
    this.#replace(() => this.work.show({ ...this.state, ...changes }, this.work.origin));
  }

  /** @param {number} place */
  showDraft(place) {
    this.#replace(() => this.work.showDraft(this.work.drafts[place]));
  }

  /** The address of this figure as it stands. @param {boolean} [alone] */
  link(alone) {
    const { id } = this.data;
    const fragment = encodeLink({ values: { [id]: this.state }, target: id, alone });
    return location.origin + location.pathname + fragment;
  }

  /** Bring the figure into line with its state. */
  refresh({ speaks = false, pause = 0 } = {}) {
    this.#speaks = speaks;
    clearMarks(this.element);
    syncControls(this);
    patch(this.#part(".drafts"), drawDrafts(this.work));
    patch(this.#part(".shared-settings"), drawSharedSettings(this));
    this.#drawOrCompute(pause);
  }

  /** Computing the default too loads the view's modules before the first keystroke. */
  engineReady() {
    const warmsUp = !this.data.onDemand && agree(this.data.defaults, this.state);
    if (warmsUp || !this.#results.find(this.state)?.view) this.#results.compute(this.state);
  }

  async retry() {
    await this.#engine.start();
    this.#results.compute(this.state);
  }

  /** @param {Values} changes */
  #apply(changes) {
    const implied = Object.keys(changes).map((key) => this.#drawing.follows?.[key]);
    this.work.edit(Object.assign({}, ...implied, changes));
  }

  /** @param {Figure} source @param {string[]} edited @param {Values} before Its earlier state. */
  #takeSharedEdit(source, edited, before) {
    const common = this.data.shares.filter((key) => source.data.shares.includes(key));
    const texts = common.filter((key) => this.work.textKeys.includes(key));
    // Texts go together, like the columns of a corpus, if an example has set the figures apart.
    const wanted = edited.some((key) => texts.includes(key)) ? [...edited, ...texts] : edited;
    const keys = common.filter(
      (key) => wanted.includes(key) && !agree(source.state, this.state, [key]),
    );
    if (!keys.length) return;
    if (
      !agree(
        before,
        this.state,
        texts.filter((key) => keys.includes(key)),
      )
    )
      this.work.keepDraft();
    this.#apply(Object.fromEntries(keys.map((key) => [key, source.state[key]])));
    this.refresh({ pause: SHARED_EDIT_MILLISECONDS });
  }

  /** @param {() => void} change */
  #replace(change) {
    markChanges(this.element, () => {
      change();
      this.refresh({ speaks: true });
    });
    this.#store.save();
  }

  #drawOrCompute(pause = 0) {
    clearTimeout(this.#pause);
    const result = this.#results.find(this.state);
    if (result) {
      this.#draw(result);
      return;
    }
    if (pause) this.#pause = setTimeout(() => this.#results.compute(this.state), pause);
    else this.#results.compute(this.state);
    this.#showWaiting(pause);
  }

  /** Most results come within a frame, and restyling the figure twice would cost more than that.
   * @param {number} pause */
  #showWaiting(pause) {
    const { dataset } = this.element;
    if (dataset.state === "waiting") return;
    dataset.state = "waiting";
    this.element.ariaBusy = "true";
    const delay = this.#engine.status === "ready" ? pause + SLOW_MILLISECONDS : 0;
    this.#slow = setTimeout(() => this.element.toggleAttribute("data-slow", true), delay);
  }

  /** @param {import("./results.js").Result} result */
  #draw({ view, error, source }) {
    const { values, origin } = this.work;
    const drawing = this.#drawing;
    this.view = view;
    const message = this.#part(".figure-message");
    patch(message, error ? explain(error, this) : html``);
    const slots = error
      ? drawing.drawRefused?.(error.details, values)
      : drawing.draw(view, values, origin);
    for (const [name, markup] of Object.entries(slots ?? {})) {
      patch(this.#part(`[data-slot=${name}]`), markup);
    }
    syncControls(this, "[data-slot] [data-key]");
    for (const output of this.element.querySelectorAll(".figure-output")) {
      output.toggleAttribute("hidden", Boolean(error));
    }
    clearTimeout(this.#slow);
    this.element.removeAttribute("data-slow");
    Object.assign(this.element.dataset, { state: error ? "error" : "current", source });
    this.element.ariaBusy = "false";
    if (this.#speaks) {
      const refusal = message.querySelector("p")?.textContent;
      announce(refusal ?? drawing.summary(view, values, origin));
    }
    this.element.dispatchEvent(new Event("drawn"));
  }

  /** @param {string} selector */
  #part(selector) {
    return /** @type {Element} */ (this.element.querySelector(selector));
  }
}
