// The switch to the other edition. Progress is in storage that both share; this carries the rest.
import { askOpener, openWith } from "./state/handover.js";
import { notify } from "./ui/notices.js";
import { currentPlace, goTo } from "./ui/place.js";
import { say } from "./ui/say.js";

/** @typedef {{to: string, place?: import("./ui/place.js").Place, texts: Record<string, string>}} Journey */

const KEY = "amtiet:language-switch";
const VERSION = 1;

/** What the reader brought along, if they have just used the switch. */
export const arrival = takeArrival();

/** @type {() => Promise<object> | undefined} */
let packFiles = () => undefined;

export function startLanguageSwitch() {
  const link = /** @type {HTMLAnchorElement} */ (document.getElementById("other-language"));
  const header = /** @type {Element} */ (link.closest("header"));
  new IntersectionObserver((entries) => {
    link.classList.toggle("floating", !entries.at(-1)?.isIntersecting);
  }).observe(header);
  if (!("samePage" in link.dataset)) return;

  // However it is opened, the link has the figures' states.
  const takeFragment = () => {
    link.hash = location.hash;
  };
  for (const type of ["pointerdown", "focus", "click"]) link.addEventListener(type, takeFragment);
  link.addEventListener("click", (event) => {
    const files = packFiles();
    if (!files && (event.ctrlKey || event.metaKey || event.shiftKey)) return;
    const place = currentPlace();
    if (!files && leaveNote({ to: link.pathname, place, texts: looseTexts() })) return;
    // What is only in this page's memory would go with it, so it stays open.
    event.preventDefault();
    const message = files?.then((packed) => ({ amtiet: "switch", place, packed }));
    if (!openWith(link.href, message)) notify("language", say("language.tab_blocked"));
  });

  if (!arrival) return;
  for (const field of looseFields()) field.value = arrival.texts[field.id] ?? field.value;
  document.fonts.ready.then(() => goTo(arrival.place));
  // A browser scrolls to the fragment as late as this.
  addEventListener("load", () => goTo(arrival.place));
}

/**
 * For a page that holds the reader's files. They go to a new tab, by message.
 * @param {() => Promise<object> | undefined} pack Gives nothing while there are none.
 * @param {(packed: any) => Promise<unknown>} unpack Resolves once the page is drawn with them.
 */
export function carryFiles(pack, unpack) {
  packFiles = pack;
  askOpener("switch", async ({ place, packed }) => {
    notify("language", say("language.carried"), { brief: true });
    await unpack(packed);
    goTo(place);
  });
}

/** The fields whose text nothing else keeps. */
function looseFields() {
  return /** @type {NodeListOf<HTMLTextAreaElement>} */ (document.querySelectorAll("[data-loose]"));
}

function looseTexts() {
  const shown = [...looseFields()].map(({ id, value }) => [id, value]);
  return { ...arrival?.texts, ...Object.fromEntries(shown) };
}

/** @param {Journey} data @returns {boolean} False if storage is blocked or full. */
function leaveNote(data) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ version: VERSION, data }));
    return true;
  } catch {
    return false;
  }
}

/** @returns {Journey | undefined} */
function takeArrival() {
  try {
    const { version, data } = JSON.parse(sessionStorage.getItem(KEY) ?? "");
    sessionStorage.removeItem(KEY);
    return version === VERSION && data.to === location.pathname ? data : undefined;
  } catch {
    return undefined;
  }
}
