// The states of a page's figures, kept in the tab's storage and in step with its address.
import { arrival } from "../language.js";
import { pageData, siteRoot } from "../page-data.js";
import { notify } from "../ui/notices.js";
import { say } from "../ui/say.js";
import { agree, FigureWork } from "./figure-work.js";
import { decodeLink, encodeLink } from "./link.js";

/**
 * @import { FigureData, Values } from "../page-data.js"
 * @import { Link } from "./link.js"
 */

const SESSION_VERSION = 1;
const ADDRESS_RETRIES = 30;

/** Fires `change` when a link or the Back button has set the states, with the link as `detail`. */
export class Store extends EventTarget {
  /** Whether the page carries on after a reload, Back or a change of language. */
  resumed = false;
  #figures;
  #sessionKey;
  #private = false;
  /** Whether the tab's record is up to date. */
  #stored = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #retry;

  /** @param {FigureData[]} figures */
  constructor(figures) {
    super();
    this.#figures = figures;
    this.work = Object.fromEntries(figures.map((data) => [data.id, new FigureWork(data)]));
    /** The figure that this page shows by itself, if it does. */
    this.alone = aloneIn(decodeLink(location.hash, figures));
    // Other sites share this origin, and one tab may hold several figures in frames. Both editions
    // use the Vietnamese path.
    const { pathname } = new URL(pageData.path, siteRoot);
    this.#sessionKey = `amtiet:figures:${pathname}${this.alone ?? ""}`;
  }

  /** @param {Record<string, Values>} answers What each exercise shows at the start of a visit. */
  start(answers) {
    addEventListener("popstate", () => this.#followAddress());
    // Another visit may have changed the record while the browser kept this page for Back.
    addEventListener("pageshow", ({ persisted }) => {
      if (persisted && history.state?.stored && this.#restoreSession()) this.#resume();
    });
    addEventListener("pagehide", () => history.state?.stored && this.#saveSession());
    const session = this.#restoreSession();
    this.resumed = Boolean(session && (history.state?.stored || arrival || isReloadOf(session)));
    if (this.resumed) {
      this.#resume();
      return;
    }
    this.#private = false;
    for (const [id, work] of Object.entries(this.work)) {
      work.show(answers[id] ?? {}, answers[id] ? "typed" : "example");
    }
    this.#open(addressIsAnchor() ? { values: {} } : decodeLink(location.hash, this.#figures));
  }

  /** Show a row of the reader's files. It stays out of the address. @param {Link} link */
  openPrivately(link) {
    this.#private = true;
    this.#open(link, "typed");
  }

  /** Call before an example takes the place of the reader's text, so that Back returns to it. */
  addHistoryEntry() {
    if (!this.alone) tryHistory(() => history.pushState(history.state, ""));
  }

  save() {
    this.#saveSession();
    this.#writeAddress();
  }

  #resume() {
    this.#changed({ values: {} });
    this.save();
  }

  /** @param {ReturnType<typeof decodeLink>} link @param {"link" | "typed"} origin */
  #open(link, origin = "link") {
    for (const [id, values] of Object.entries(link.values)) this.work[id].show(values, origin);
    this.#changed(link);
    if (link.fault) {
      notify("link", say(`link.${link.fault}`));
    } else {
      this.#saveSession();
      tryHistory(() => history.replaceState(this.#historyState(), ""));
    }
  }

  #followAddress() {
    const link = decodeLink(location.hash, this.#figures);
    if (addressIsAnchor()) this.save();
    else if (aloneIn(link) !== this.alone) location.reload();
    else if (location.hash && !history.state?.typed) this.#open(link);
    else this.#revisit(link, history.state?.typed ?? []);
  }

  /**
   * Back and Forward bring typed text back, and never put it away.
   * @param {Link} link
   * @param {string[]} typed The figures that showed typed text at this point of the history.
   */
  #revisit(link, typed) {
    for (const [id, work] of Object.entries(this.work)) {
      if (work.origin === "typed" && work.holdsOwnText) continue;
      const draft = work.drafts.find(({ origin }) => origin === "typed");
      if (typed.includes(id) && draft) work.showDraft(draft);
      else work.show(link.values[id] ?? {}, link.values[id] ? "link" : "example");
    }
    this.#changed({ values: {} });
    this.save();
  }

  /** @param {Link} detail */
  #changed(detail) {
    this.dispatchEvent(new CustomEvent("change", { detail }));
  }

  #saveSession() {
    const data = { private: this.#private, at: Date.now(), figures: this.work };
    try {
      sessionStorage.setItem(this.#sessionKey, JSON.stringify({ version: SESSION_VERSION, data }));
      this.#stored = true;
    } catch {
      // Storage is blocked or full. The address still holds what the figures show.
      this.#stored = false;
    }
  }

  /** @returns {{at: number} | undefined} The record, if there is a sound one. */
  #restoreSession() {
    try {
      const { version, data } = JSON.parse(sessionStorage.getItem(this.#sessionKey) ?? "");
      if (version !== SESSION_VERSION) return undefined;
      this.#private = data.private;
      for (const [id, saved] of Object.entries(data.figures)) this.work[id]?.restore(saved);
      return data;
    } catch {
      return undefined;
    }
  }

  /** It also marks a history entry as one that this page has seen. */
  #historyState() {
    const typed = Object.keys(this.work).filter((id) => this.work[id].origin === "typed");
    return { typed, stored: this.#stored };
  }

  /** All of each figure that has changed, so that it opens the same even if the defaults move. */
  #fragment() {
    const changed = this.#figures.filter(
      ({ id, defaults, isExercise }) =>
        !this.#private &&
        (this.alone ? id === this.alone : !isExercise) &&
        !agree(defaults, this.work[id].values),
    );
    if (!changed.length && !this.alone) return addressIsAnchor() ? location.hash : "";
    const values = Object.fromEntries(changed.map(({ id }) => [id, this.work[id].values]));
    return encodeLink({ values, target: this.alone, alone: Boolean(this.alone) });
  }

  #writeAddress(retries = ADDRESS_RETRIES) {
    clearTimeout(this.#retry);
    const fragment = this.#fragment();
    const address = location.pathname + location.search + fragment;
    tryHistory(() => history.replaceState(this.#historyState(), "", address));
    if (location.hash !== fragment && retries) {
      this.#retry = setTimeout(() => this.#writeAddress(retries - 1), 1000);
    }
  }
}

/** @param {Link} link */
function aloneIn({ alone, target }) {
  return alone ? target : undefined;
}

/**
 * Whether the page that left this record was still open when this load began, and so is the one
 * being reloaded. If its address changed meanwhile, browsers load the older one, with no state.
 * @param {{at: number}} session
 */
function isReloadOf({ at }) {
  const [load] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  return load?.type === "reload" && at >= Math.floor(performance.timeOrigin);
}

function addressIsAnchor() {
  return location.hash !== "" && document.getElementById(location.hash.slice(1)) !== null;
}

/** Browsers limit how often history changes: some throw, and some ignore it. @param {() => void} change */
function tryHistory(change) {
  try {
    change();
  } catch {
    // The address is written again later.
  }
}
