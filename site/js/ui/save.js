// Hands the reader a file.

// Some browsers ask where to save before they read the file.
const DOWNLOAD_MILLISECONDS = 60_000;

/** @param {string} name @param {BlobPart[]} pieces @param {string} type */
export function save(name, pieces, type) {
  const href = URL.createObjectURL(new Blob(pieces, { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}
