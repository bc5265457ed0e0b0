// Turns what was picked or dropped into sources.
import { fileSource, folderSource } from "../model/sources.js";

/** @import { Side } from "../model/types.js" */

/** @param {Side} side @param {HTMLInputElement} input */
export function picked(side, input) {
  const files = [...(input.files ?? [])];
  // So that the same file, once corrected, can be picked again.
  input.value = "";
  if (!files[0]?.webkitRelativePath) return files.map((file) => fileSource(side, file));
  const [folder] = files[0].webkitRelativePath.split("/");
  /** @type {[string, File][]} */
  const members = files.map((file) => [file.webkitRelativePath.slice(folder.length + 1), file]);
  return [folderSource(side, folder, members)];
}

/** @param {DragEvent} event */
export function carriesFiles({ dataTransfer }) {
  return Boolean(dataTransfer?.types.includes("Files"));
}

/** @param {Side} side @param {DragEvent} event */
export function dropped(side, { dataTransfer }) {
  // Items can be opened only while the event lasts.
  const items = [...(dataTransfer?.items ?? [])].flatMap((item) => {
    const file = item.getAsFile();
    return file ? [{ file, entry: item.webkitGetAsEntry() }] : [];
  });
  return Promise.all(
    items.map(async ({ file, entry }) =>
      entry?.isDirectory
        ? folderSource(side, entry.name, await membersOf(entry, ""))
        : fileSource(side, file),
    ),
  );
}

/** @param {FileSystemEntry} folder @param {string} prefix @returns {Promise<[string, File][]>} */
async function membersOf(folder, prefix) {
  const reader = /** @type {FileSystemDirectoryEntry} */ (folder).createReader();
  /** @type {[string, File][][]} */
  const members = [];
  // A folder's entries come a batch at a time.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!batch.length) return members.flat();
    for (const entry of batch) {
      const path = prefix + entry.name;
      if (entry.isDirectory) members.push(await membersOf(entry, `${path}/`));
      else members.push([[path, await fileOf(/** @type {FileSystemFileEntry} */ (entry))]]);
    }
  }
}

/** @param {FileSystemFileEntry} entry @returns {Promise<File>} */
function fileOf(entry) {
  return new Promise((resolve, reject) => entry.file(resolve, reject));
}
