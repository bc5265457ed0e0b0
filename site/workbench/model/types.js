// The shapes that the sections share. The views come from py/amtiet/views/workbench/.

/**
 * @import { Unit } from "../../js/ui/format.js"
 */

/** @typedef {"references" | "hypotheses" | "sources"} Side */

/**
 * @typedef {object} Source A file or a folder has `contents`; pasted text and samples have `text`.
 * @property {Side} side
 * @property {string} name
 * @property {string} [pickedAs] Its real name, where another source has that.
 * @property {Promise<Uint8Array>[]} [contents]
 * @property {number} [size]
 * @property {string[]} [files] A folder's paths, one for each of its contents.
 * @property {Source[]} [parts] The files that were grouped into this folder.
 * @property {string} [text]
 * @property {Reading} [choices] How to read it. They go when it goes.
 * @property {boolean} [reference_only] Whether a table's own systems are left out beside others.
 * @property {string} [sample] The sample that it is part of.
 * @property {boolean} [open] Whether its text is on show.
 * @property {boolean} [typed] Whether its text exists nowhere else.
 */

/** @typedef {Record<string, string | string[] | boolean | null>} Reading Fields of `Reading`. */

/**
 * @typedef {object} Note
 * @property {string} code
 * @property {string[]} said
 * @property {boolean} warning
 * @property {string} [summary] Of a file's own note.
 * @property {Record<string, any>} details
 */

/**
 * @typedef {object} Preview
 * @property {number} rows
 * @property {string[]} references
 * @property {string[]} systems
 * @property {string[]} usual_names The systems' names before any renaming.
 * @property {Note[]} notes
 * @property {{id: string, texts: string[]}[]} preview
 */

/** @typedef {[low: number, high: number]} Interval */

/**
 * @typedef {object} UnitScores
 * @property {string} signature
 * @property {number[]} ranking
 * @property {{name: string, score: number | null, interval: Interval | null, counts: string | null, facts: string[]}[]} systems
 */

/**
 * @typedef {{score: string, is_best: boolean, mark: string, interval: string}} Cell
 * @typedef {{units: Record<string, {titles: string[], rows: Cell[][]}>, legend: string[]}} MetricsTable
 */

/**
 * @typedef {object} Answer
 * @property {string} metric
 * @property {string} verdict
 * @property {string[]} caveats
 * @property {string[]} notes
 * @property {MetricsTable | null} [table] With several metrics, once all have finished.
 * @property {Partial<Record<Unit, string>>} names The metric's name in each unit to be scored.
 * @property {Partial<Record<Unit, UnitScores>>} units Those that have finished.
 * @property {Record<string, string>} [texts] The command and the tables, once all have.
 */

/**
 * @typedef {object} HeadToHead Wins and losses are those of the first of `systems`.
 * @property {number[]} systems
 * @property {string} outcome
 * @property {number} wins
 * @property {number} ties
 * @property {number} losses
 * @property {string[]} lengths
 * @property {{rows: number, scores: (number | null)[]}[]} by_length
 * @property {{ngram: string, lead: number}[][]} ngrams
 */

/** @typedef {{scores: (number | null)[], leaders: number[], changed: boolean}} Rung */
/** @typedef {{statement: string | null, turns: string[], rungs: Record<string, Rung>}} Ladder */

export {};
