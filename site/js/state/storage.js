// One versioned record in localStorage, which may be blocked, full or damaged.
import { notify } from "../ui/notices.js";
import { say } from "../ui/say.js";

/** @template T */
export class StoredRecord {
  #name;
  #key;
  #version;
  #parse;
  /** @type {T | undefined} What could not be stored. It lasts as long as the page. */
  #unsaved;
  /** @type {(() => void)[]} */
  #watchers = [];

  /**
   * @param {object} options
   * @param {string} options.name The text `stored.NAME` says what the record is.
   * @param {number} options.version
   * @param {(data: any, version?: number) => T} options.parse Brings an older version up to date,
   *   gives the empty record for undefined, and throws on anything that is not a record.
   */
  constructor({ name, version, parse }) {
    // Other sites share this origin.
    this.#key = `amtiet:${name}`;
    this.#version = version;
    this.#name = name;
    this.#parse = parse;
  }

  /** @returns {T} */
  read() {
    const text = this.#unsaved ? null : this.#storedText();
    if (text === null) return this.#unsaved ?? this.#parse(undefined);
    try {
      const { version, data } = JSON.parse(text);
      if (version >= 1 && version <= this.#version && data) return this.#parse(data, version);
      if (version > this.#version) {
        // Leave it whole for the release that wrote it.
        this.#unsaved = this.#parse(undefined);
        this.#warn("newer");
        return this.#unsaved;
      }
    } catch {
      // Reported below, like a record of no known version.
    }
    this.#warn("damaged");
    localStorage.removeItem(this.#key);
    return this.#parse(undefined);
  }

  /** It reads again first, since another tab may have written. @param {(data: T) => void} change */
  update(change) {
    const data = this.read();
    change(data);
    try {
      const text = JSON.stringify({ version: this.#version, data });
      if (!this.#unsaved) localStorage.setItem(this.#key, text);
    } catch {
      this.#unsaved = data;
      this.#warn("unsaved");
    }
    for (const watcher of this.#watchers) watcher();
  }

  /** Call a function after each change, by this page or another. @param {() => void} watcher */
  watch(watcher) {
    this.#watchers.push(watcher);
    addEventListener("storage", ({ key }) => key === this.#key && watcher());
    // A page that the Back button restores has heard nothing meanwhile.
    addEventListener("pageshow", ({ persisted }) => persisted && watcher());
  }

  #storedText() {
    try {
      return localStorage.getItem(this.#key);
    } catch {
      return null;
    }
  }

  /** @param {string} fault */
  #warn(fault) {
    notify("storage", say(`storage.${fault}`, { subject: say(`stored.${this.#name}`) }));
  }
}
