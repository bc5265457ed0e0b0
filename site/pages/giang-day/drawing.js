// The class's table, its wrong answers, and one student's work. All from a file is escaped.
import { localTime } from "../../js/state/hand-in.js";
import { html } from "../../js/ui/html.js";
import { say, sayHtml } from "../../js/ui/say.js";
import { commonestWrong, rightAnswers } from "./grading.js";

/**
 * @import { Lesson } from "./course.js"
 * @import { Code, Marks, Student } from "./grading.js"
 */

const WRONG_ANSWERS_SHOWN = 10;
const NOTHING = "–";
const EXERCISE_SIGNS = { none: NOTHING, claimed: "✓*", waiting: "…", solved: "✓", unsolved: "✗" };

/** @param {Lesson[]} course @param {Student[]} students */
export function drawTable(course, students) {
  const names = students.map(({ name }) => name);
  const rows = students.map(({ name, savedAt, marks }, index) => {
    const repeated = names.indexOf(name) !== names.lastIndexOf(name);
    return html`<tr>
      <th scope="row"><button type="button" class="link-button" data-student="${index}"><bdi>${name}</bdi></button>
        ${repeated ? html`<small>${say("class.repeated", { time: localTime(savedAt) })}</small>` : null}</th>
      ${marks.map(drawMarks)}</tr>`;
  });
  const parts = ["quiz", "exercise", "code"].map(
    (part) => html`<th scope="col">${say(`class.${part}`)}</th>`,
  );
  return html`<table class="numbers">
    <thead>
      <tr><th scope="col" rowspan="2">${say("class.student")}</th>
        ${course.map(({ number }) => html`<th scope="colgroup" colspan="3">${say("class.lesson", { number })}</th>`)}</tr>
      <tr>${course.flatMap(() => parts)}</tr>
    </thead>
    <tbody>${rows}</tbody>
  </table>`;
}

/** @param {Marks} marks */
function drawMarks(marks) {
  const { lesson, answers, exercise, code } = marks;
  const first = answers.every((answer) => answer.first) ? rightAnswers(marks, "first") : "?";
  const quiz = `${first} → ${rightAnswers(marks, "latest")}/${lesson.questions.length}`;
  const passed = code.filter(({ verdict }) => verdict === "pass").length;
  const claimed = code.some(({ rerun }) => !rerun) ? "*" : "";
  return html`<td>${answers.length ? quiz : NOTHING}</td>
    <td><span role="img" aria-label="${say(`class.exercises.${exercise}`)}">${EXERCISE_SIGNS[exercise]}</span></td>
    <td>${code.length ? `${passed}/${lesson.functions.length}${claimed}` : NOTHING}</td>`;
}

/** @param {Lesson[]} course @param {Student[]} students */
export function drawWrongAnswers(course, students) {
  const items = commonestWrong(course, students)
    .slice(0, WRONG_ANSWERS_SHOWN)
    .map(
      ({ lesson, question, ...counts }) => html`<li>
        <p>${say("class.lesson", { number: lesson.number })}. ${question.prompt}</p>
        <p>${sayHtml("class.chose", counts)}</p></li>`,
    );
  return items.length ? html`<ol>${items}</ol>` : html`<p>${say("class.none_wrong")}</p>`;
}

/** @param {Student} student */
export function drawStudent({ name, file, savedAt, marks }) {
  const hasCode = marks.some(({ code }) => code.length);
  return html`<h3><bdi>${name}</bdi></h3>
    <p class="note">${say("class.saved", { file, time: localTime(savedAt) })}</p>
    ${hasCode ? html`<button type="button" class="button" data-rerun>${say("class.rerun_one")}</button>` : null}
    ${marks.map(drawWork)}`;
}

/** @param {Marks} marks */
function drawWork({ lesson, answers, exercise, values, code }) {
  if (!answers.length && !code.length && exercise === "none") return null;
  const lines = answers.map(({ question, first, latest }) => {
    const chosen = (/** @type {string} */ option) =>
      `${question.options.get(option) ?? option} ${option === question.correct ? "✓" : "✗"}`;
    const earlier = first && first !== latest ? `${chosen(first)} → ` : "";
    return html`<li value="${lesson.questions.indexOf(question) + 1}">${earlier}${chosen(latest)}</li>`;
  });
  const typed = Object.entries(values).map(([key, value]) => `${key}: ${value}`);
  return html`<h4>${say("class.lesson", { number: lesson.number })}. ${lesson.title}</h4>
    ${lines.length ? html`<ol>${lines}</ol>` : null}
    <p>${say("class.exercise")}: ${say(`class.exercises.${exercise}`)}</p>
    ${typed.length ? html`<pre tabindex="0" lang="vi">${typed.join("\n")}</pre>` : null}
    ${code.map(
      (one) => html`<p><code>${one.name}</code>: ${codeVerdict(one)}</p>
        <pre tabindex="0" translate="no">${one.text}</pre>`,
    )}`;
}

/** @param {Code} code */
export function codeVerdict({ verdict, rerun }) {
  return say(rerun ? "class.rerun" : "class.claimed", {
    verdict: say(`class.verdicts.${verdict}`),
  });
}
