// What the build embedded in this page.

/**
 * @typedef {string | number | boolean | string[]} Value
 * @typedef {Record<string, Value>} Values
 *
 * @typedef {object} FigureData
 * @property {string} id
 * @property {string} view The name of its function in `amtiet.views`.
 * @property {Values} defaults
 * @property {Record<string, Value[]>} choices The values that a key may take.
 * @property {string[]} inputs The keys that the view takes.
 * @property {string[]} shares The keys whose edits reach other figures too.
 * @property {string | null} stepper The input that counts through an example's steps.
 * @property {boolean} onDemand Whether its view needs a download, and so waits for an edit.
 * @property {boolean} isExercise
 *
 * @typedef {object} PageData
 * @property {string} root
 * @property {string} edition The front page in this page's language.
 * @property {string} path This page, in either edition.
 * @property {import("./engine/runtime.js").Runtime} runtime
 * @property {number} megabytes The size of the whole course.
 * @property {string | null} lesson
 * @property {string} module
 * @property {FigureData[]} figures
 */

/** @type {PageData} */
export const pageData = JSON.parse(document.getElementById("page-data")?.textContent ?? "");

export const siteRoot = new URL(pageData.root, location.href).href;
export const editionRoot = new URL(pageData.edition, location.href).href;
