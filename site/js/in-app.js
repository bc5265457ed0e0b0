// Browsers inside apps, where most shared links are opened. Many ignore a download without a word.
import { notify } from "./ui/notices.js";
import { say } from "./ui/say.js";

const DOWNLOAD_MILLISECONDS = 60_000;

export function isInApp() {
  const named = /Zalo|FBAN|FBAV|FB_IAB|Instagram|; wv\)/.test(navigator.userAgent);
  return named || (isSecureContext && !navigator.serviceWorker);
}

/** @param {string} name @param {BlobPart[]} pieces @param {string} type */
export function saveFile(name, pieces, type) {
  const href = URL.createObjectURL(new Blob(pieces, { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
  if (isInApp()) notify("download", say("in_app_download"));
}
