// Takes the reader's files and decisions to the workbench of the other edition.
import { carryFiles } from "../../js/language.js";
import { packSource, unpackSource } from "../model/sources.js";
import { control } from "./dom.js";

/** @import { Bench } from "../model/bench.js" */

/** @param {Bench} bench */
export function carryWork(bench) {
  const { inputs, findings } = bench;
  const isEmpty = () =>
    !inputs.sources.length && !control("terms").value && !findings.review.corrections.length;
  carryFiles(
    () => (isEmpty() ? undefined : pack(bench)),
    (packed) => unpack(bench, packed),
  );
}

/** @param {Bench} bench */
async function pack({ inputs, findings, query }) {
  return {
    sources: await Promise.all(inputs.sources.map(packSource)),
    shelved: await Promise.all(inputs.shelved.map(packSource)),
    names: inputs.names,
    ownMetric: inputs.ownMetric,
    terms: control("terms").value,
    decisions: findings.review.decisions,
    recordings: findings.recordings.files,
    query,
  };
}

/** @param {Bench} bench @param {Awaited<ReturnType<typeof pack>>} packed */
async function unpack(bench, packed) {
  const { inputs, findings } = bench;
  inputs.sources = packed.sources.map(unpackSource);
  inputs.shelved = packed.shelved.map(unpackSource);
  inputs.ownMetric = packed.ownMetric;
  Object.assign(inputs.names, packed.names);
  control("terms").value = findings.terms = packed.terms;
  findings.review.decisions = packed.decisions;
  findings.recordings.files = packed.recordings;
  bench.read();
  await idle(bench);
  bench.ask(packed.query);
  await idle(bench);
}

/** One job starts the next, so the bench is idle only if it still is a moment later. @param {Bench} bench */
async function idle(bench) {
  while (bench.jobs.some((job) => job.state === "running")) {
    await new Promise((resume) => bench.addEventListener("change", resume, { once: true }));
    await new Promise((resume) => setTimeout(resume));
  }
}
