// The views of errors, slices, review and rows in py/amtiet/workbench/.

/**
 * @import { Unit } from "../../js/ui/format.js"
 * @import { Interval } from "./types.js"
 */

/** @typedef {{page: number, pages: number, found: number}} Paging */
/** @typedef {{kind: string, key: any[], system?: number}} Sought See `Sought` in findings.py. */

/**
 * @typedef {{recall: number | null, precision: number | null, right: number, expected: number, given: number}} Retrieval
 * @typedef {{label: string, figures: Retrieval[]}} Retrieved
 *
 * @typedef {object} Errors
 * @property {{system: number, said: string}[]} runaways
 * @property {{name: string, label: string, counts: number[]}[]} classes
 * @property {Retrieved[]} terms
 * @property {Retrieved[]} formats
 */

/**
 * @typedef {{part: string, label: string, wanted: string[], given: string[], counts: number[][], total: number}} Matrix
 * @typedef {{reference: string | null, hypothesis: string | null, occurrences: number, sought: Sought}} Slip
 * @typedef {Paging & {system: number, listed: string, lists: [string, string][], items: Slip[], matrices: Matrix[]}} Detail
 */

/**
 * @typedef {{score: number | null, interval: Interval | null, leads: boolean}} GroupScore
 * @typedef {{value: string, name: string, rows: number, winner: string, systems: GroupScore[]}} Group
 * @typedef {{columns: string[], column?: string, bands?: boolean, can_choose_bands?: boolean, command?: string, groups: Group[]}} Slices
 */

/**
 * @typedef {object} Place Where most systems agree against the reference.
 * @property {number} row
 * @property {string} id
 * @property {string | null} time
 * @property {number | null} start In milliseconds.
 * @property {string} before
 * @property {string} reference
 * @property {string} after
 * @property {string} heard
 * @property {string | null} rule What would make the two equivalent.
 * @property {number[]} systems
 * @property {number} check
 * @property {[number, number] | null} span Null where it has been corrected already.
 *
 * @typedef {[row: number, check: number, start: number, end: number, text: string]} Edit
 * @typedef {{edit: Edit, id: string, time: string | null, was: string}} Correction
 * @typedef {Paging & {places: Place[], applied: Edit[], voted: boolean}} Suspects
 * @typedef {{stem: string, ending: string, text: string}} ReferenceFile
 */

/**
 * @typedef {object} Query
 * @property {Unit} unit
 * @property {string} order
 * @property {string} search
 * @property {(Sought & {label?: string}) | null} sought
 * @property {number | null} row The row whose passages are listed.
 * @property {number} page
 */

/**
 * @typedef {[text: string, kind: string, found: boolean][]} Runs
 * @typedef {{systems: number[], runs: Runs, left_out: number}} Variant
 * @typedef {{runs: Runs, variants?: Variant[], marked?: boolean, start?: number | null}} Segment
 * @typedef {{errors: number, texts: string[], score?: number | null, runs?: Runs, shifts?: string[]}} Attempt
 *
 * @typedef {object} Entry A row has an `id`, and a passage its number. Speech has `lineups`.
 * @property {number} row
 * @property {string} [id]
 * @property {number} [passage]
 * @property {string | null} time
 * @property {number | null} start
 * @property {boolean} [whole]
 * @property {string | null} [source]
 * @property {Attempt[]} systems
 * @property {{systems: number[], segments: Segment[]}[]} [lineups]
 * @property {Runs[]} [references]
 *
 * @typedef {Paging & {systems: number[], unit: Unit, within: string | null, total: number, entries: Entry[]}} Rows
 */

export {};
