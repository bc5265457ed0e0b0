// What a run found: the verdict, the smallest failing input, and why.
import { grid } from "../../lessons/khoang-cach-chinh-sua/grid.js";
import { html } from "../ui/html.js";
import { canSay, say, sayHtml } from "../ui/say.js";
import { codeBlock, drawCall, drawValue } from "./drawing.js";

/** @import { Report } from "./runner.js" */

const MOST_CELLS_DRAWN = 400;

/** @param {string} task @param {Report} report */
export function headline(task, { verdict, fault, error, arguments: given, passed, cases }) {
  if (fault) return say(`task.fault.${fault}`);
  if (error) return say(verdict === "timeout" ? "task.timeout" : "task.error");
  if (!given) return say("task.missing", { name: task });
  return say(verdict === "pass" ? "task.pass" : "task.fail", { passed, cases });
}

/** @param {string} task @param {Report} report */
export function drawReport(task, report) {
  const title = html`<p class="headline">${headline(task, report)}</p>`;
  if (report.verdict === "pass") return html`${title}${printed(report, "task.printed_example")}`;
  const label = report.verdict === "fail" ? "task.smallest" : "task.input";
  return html`${title}${traceback(report)}
    ${report.arguments ? html`<p class="task-label">${say(label)}</p>` : null}
    ${call(task, report)}${diagnosis(task, report)}${working(task, report)}${printed(report)}`;
}

/** @param {string} task @param {Report} report */
export function drawOwnRun(task, report) {
  if (!report.verdict) {
    const { limit } = report;
    return html`<p>${limit ? say("task.too_long", { limit }) : say(`${task}.needs`)}</p>`;
  }
  const met = report.verdict === "pass";
  const title = report.got ? say(met ? "task.agrees" : "task.differs") : headline(task, report);
  return html`<p class="headline" data-met="${met}">${title}</p>
    ${traceback(report)}${call(task, report)}${working(task, report)}${printed(report)}`;
}

/** @param {string} task @param {Report} report */
function call(task, { arguments: given, expected, got, verdict }) {
  if (!given) return null;
  /** @type {Parameters<typeof drawCall>[2]} */
  const results = verdict === "pass" ? [] : [["task.expected", expected]];
  if (got) results.push(["task.got", got, verdict === "pass"]);
  return drawCall(task, given, results);
}

/** @param {Report} report */
function traceback({ error, verdict }) {
  if (!error) return null;
  const lines = error.frames.map(
    (/** @type {[number, string]} */ [number, line]) => `${say("task.line", { number })}  ${line}`,
  );
  if (verdict !== "timeout" && error.cause !== "amtiet")
    lines.push([error.type, error.message].filter(Boolean).join(": "));
  return html`<pre class="code traceback" translate="no">${lines.join("\n")}</pre>`;
}

/** The most particular explanation that there is. @param {string} task @param {Report} report */
function diagnosis(task, { mistake, error, wrong_type: types, fault, verdict, tables }) {
  const keys = [
    tables?.shared_rows && "task.advice.shared_rows",
    fault && `task.advice.${fault}`,
    mistake && `${task}.mistake.${mistake}`,
    error && `${task}.cause.${error.cause}`,
    error && `task.cause.${error.cause}`,
    error && "task.cause.other",
    types?.got === "NoneType" && "task.advice.none",
    types && `task.advice.${types.wanted}`,
    verdict === "fail" && "task.advice.by_hand",
  ];
  const key = keys.find((each) => each && canSay(each));
  if (!key) return null;
  const named = mistake ? html`data-mistake="${mistake}"` : null;
  return html`<p class="diagnosis" ${named}>${sayHtml(key, { name: task, type: types?.got })}</p>`;
}

/** Where the right answer comes from. @param {string} task @param {Report} report */
function working(task, report) {
  if (report.wrong_type) return null;
  if (report.tables) return tables(report);
  /** @type {import("./drawing.js").Shown[][] | undefined} */
  const rows = report.working;
  if (!rows?.length) return null;
  const headings = say(`${task}.columns`).split(" | ");
  return html`<div class="scroller"><table class="numbers dense">
    <caption>${say("task.working")}</caption>
    <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${rows.map((row) => html`<tr>${row.map((cell) => html`<td>${drawValue(task, cell)}</td>`)}</tr>`)}</tbody>
  </table></div>`;
}

/** The right table, and the student's with its wrong cells marked. @param {Report} report */
function tables({ arguments: given, tables: { ours, theirs }, verdict }) {
  const right = ours.flat().map(String);
  if (right.length > MOST_CELLS_DRAWN) return null;
  const [reference, hypothesis] = given.map((/** @type {any} */ [, value]) => value.tokens);
  const draw = (/** @type {string} */ label, /** @type {any} */ table) =>
    html`<div><p class="task-label">${say(label)}</p>${grid(
      /** @type {any} */ ({ reference, hypothesis, table }),
      "syllable",
      new Map(),
      (cell, cost) => (String(cost) === right[cell] ? cost : html`<mark>${cost}</mark>`),
    )}</div>`;
  const showsTheirs = theirs && verdict !== "pass";
  return html`<div class="tables">${draw("task.right_table", ours)}${showsTheirs ? draw("task.your_table", theirs) : null}</div>`;
}

/** @param {Report} report */
function printed({ printed: output }, label = "task.printed") {
  if (!output?.text) return null;
  return html`<p class="task-label">${sayHtml(label)}</p>${codeBlock(output.text)}
    ${output.cut ? html`<p class="task-label">${say("task.cut")}</p>` : null}`;
}
