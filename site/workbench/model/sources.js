// What the reader brings: files, folders and pasted text, each under a name of its own.
import { CallError } from "../../js/engine/engine.js";
import { say } from "../../js/ui/say.js";

/** @import { Side, Source } from "./types.js" */

const MAX_FILE_BYTES = 50_000_000;
const MEDIA = /^(audio|video|image)\//;

/** A sample gives way to the reader's own data, unless they have made it their own. @param {Source} source */
export function isOwn({ sample, typed }) {
  return !sample || typed;
}

/** An empty box is not yet a source. @param {Source} source */
export function isFilled({ text }) {
  return text !== "";
}

/** @param {Side} side @param {File} file @returns {Source} */
export function fileSource(side, file) {
  return { side, name: file.name, size: file.size, contents: read([file], file.size) };
}

/**
 * @param {Side} side
 * @param {string} name
 * @param {[path: string, file: File][]} members
 * @returns {Source}
 */
export function folderSource(side, name, members) {
  // Recordings often lie beside their transcripts, and only their names are needed.
  const files = members.map(([path, file]) => (MEDIA.test(file.type) ? new File([], path) : file));
  const size = files.reduce((sum, file) => sum + file.size, 0);
  return { side, name, size, files: members.map(([path]) => path), contents: read(files, size) };
}

/** Files that were picked one by one, as a folder. @param {string} name @param {Source[]} sources */
export function gathered(name, sources) {
  return {
    side: sources[0].side,
    name,
    size: sources.reduce((sum, { size = 0 }) => sum + size, 0),
    files: sources.map((source) => source.pickedAs ?? source.name),
    contents: sources.flatMap(({ contents = [] }) => contents),
    parts: sources,
  };
}

/**
 * At once, since the browser refuses a file that has been saved again since it was picked. What is
 * over the limit is never read: the scorer refuses it by its size.
 * @param {File[]} files
 * @param {number} size
 */
function read(files, size) {
  return (size > MAX_FILE_BYTES ? [] : files).map((file) =>
    contentOf(file.name, file.arrayBuffer()),
  );
}

/** @param {string} file @param {Promise<ArrayBufferLike>} reading */
function contentOf(file, reading) {
  const bytes = reading.then(
    (buffer) => new Uint8Array(buffer),
    () => Promise.reject(new CallError("unreadable", { file }, say("input.unreadable", { file }))),
  );
  bytes.catch(() => {}); // It is reported when the input is read.
  return bytes;
}

/** As data that a message can carry. @param {Source} source @returns {Promise<any>} */
export async function packSource({ contents, parts, ...rest }) {
  return {
    ...rest,
    contents: contents && (await Promise.all(contents.map((bytes) => bytes.catch(() => null)))),
    parts: parts && (await Promise.all(parts.map(packSource))),
  };
}

/** @param {any} packed @returns {Source} */
export function unpackSource({ contents, parts, ...rest }) {
  const again = (/** @type {Uint8Array | null} */ bytes) =>
    contentOf(rest.name, bytes ? Promise.resolve(bytes.buffer) : Promise.reject());
  return { ...rest, contents: contents?.map(again), parts: parts?.map(unpackSource) };
}

/** Renames each newcomer whose name is taken. @param {Source[]} sources @param {Source[]} present */
export function giveDistinctNames(sources, present) {
  const taken = new Set(sources.filter((each) => present.includes(each)).map(({ name }) => name));
  for (const source of sources.filter((each) => !present.includes(each))) {
    const wanted = source.pickedAs ?? source.name;
    source.name = wanted;
    for (let copy = 2; taken.has(source.name); copy++)
      source.name = wanted.replace(/(\.\w+)?$/, `-${copy}$1`);
    source.pickedAs = source.contents && source.name !== wanted ? wanted : undefined;
    taken.add(source.name);
  }
}
