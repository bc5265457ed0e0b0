// Gives a new tab something by message, so that it is never stored and never in an address.

/** @type {WeakMap<MessageEventSource, object>} What each tab is to get once it listens. */
const promised = new WeakMap();

addEventListener("message", async ({ source, origin, data }) => {
  if (!source || origin !== location.origin || data?.amtiet !== "listening") return;
  const message = promised.get(source);
  promised.delete(source);
  if (message) /** @type {Window} */ (source).postMessage(await message, location.origin);
});

/**
 * @param {string} address
 * @param {object} [message] It may be a promise. Its `amtiet` names its kind.
 * @returns {boolean} False if the browser would not open a tab.
 */
export function openWith(address, message) {
  const tab = open(address);
  if (tab && message) promised.set(tab, message);
  return tab !== null;
}

/** @param {string} kind @param {(message: any) => void} take */
export function askOpener(kind, take) {
  addEventListener("message", ({ source, origin, data }) => {
    if (source === opener && origin === location.origin && data?.amtiet === kind) take(data);
  });
  opener?.postMessage({ amtiet: "listening" }, location.origin);
}
