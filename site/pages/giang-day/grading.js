// Grades a hand-in from its answers. A verdict in the file is only ever shown as a claim.
import { untouched } from "../../js/state/progress.js";

/**
 * @import { Lesson, Question } from "./course.js"
 * @import { Engine } from "../../js/engine/engine.js"
 *
 * @typedef {"pass" | "fail" | "error" | "timeout" | "unchecked"} Verdict
 * @typedef {{name: string, text: string, verdict: Verdict, rerun: boolean}} Code
 *
 * @typedef {object} Marks One student's, in one lesson.
 * @property {Lesson} lesson
 * @property {{question: Question, first?: string, latest: string}[]} answers
 * @property {"none" | "claimed" | "waiting" | "solved" | "unsolved"} exercise
 * @property {import("../../js/page-data.js").Values} values The exercise's answer.
 * @property {Code[]} code
 *
 * @typedef {{name: string, file: string, savedAt: Date, marks: Marks[]}} Student
 */

/** @type {Verdict[]} */
const VERDICTS = ["pass", "fail", "error", "timeout"];

/** @param {unknown} verdict @returns {Verdict} */
export const knownVerdict = (verdict) => VERDICTS.find((one) => one === verdict) ?? "unchecked";

/** @param {Lesson} lesson @param {import("../../js/state/progress.js").Progress} progress @returns {Marks} */
export function mark(lesson, progress) {
  const { answers, exercise, solved, code } = progress[lesson.slug] ?? untouched();
  const inputs = exercise ? lesson.answerKeys : [];
  return {
    lesson,
    answers: lesson.questions.flatMap((question) => {
      const answer = answers[question.id];
      return answer ? { question, first: answer.first?.choice, latest: answer.choice } : [];
    }),
    // Version 1 of progress kept that an exercise was solved, and not the answer.
    exercise: inputs.length ? "waiting" : solved ? "claimed" : "none",
    values: Object.fromEntries(inputs.map((key) => [key, exercise?.values[key] ?? ""])),
    code: lesson.functions.flatMap((name) => {
      const draft = code[name];
      return draft
        ? { name, text: draft.text, verdict: knownVerdict(draft.verdict), rerun: false }
        : [];
    }),
  };
}

/** @param {Marks} marks @param {"first" | "latest"} which */
export function rightAnswers({ answers }, which) {
  return answers.filter((answer) => answer[which] === answer.question.correct).length;
}

/** It stays waiting if Python is not to be had. @param {Marks} marks @param {Engine} engine */
export async function gradeExercise(marks, engine) {
  const { view = "", inputs = [], defaults = {} } = marks.lesson.exercise ?? {};
  const terms = Object.fromEntries(inputs.map((key) => [key, defaults[key]]));
  try {
    const { solved } = await engine.call(view, { ...terms, ...marks.values });
    marks.exercise = solved ? "solved" : "unsolved";
  } catch (error) {
    const { code } = /** @type {import("../../js/engine/engine.js").CallError} */ (error);
    if (!["engine_stopped", "download_failed"].includes(code)) marks.exercise = "unsolved";
  }
}

/**
 * The wrong options that most students chose first.
 * @param {Lesson[]} course
 * @param {Student[]} students
 */
export function commonestWrong(course, students) {
  const all = students.flatMap(({ marks }) => marks.flatMap(({ answers }) => answers));
  const found = course.flatMap((lesson) =>
    lesson.questions.flatMap((question) => {
      const given = all.filter((answer) => answer.question === question);
      const wrong = [...question.options].filter(([option]) => option !== question.correct);
      return wrong.map(([option, label]) => ({
        lesson,
        question,
        label,
        answered: given.length,
        first: given.filter(({ first, latest }) => (first ?? latest) === option).length,
        still: given.filter(({ latest }) => latest === option).length,
      }));
    }),
  );
  return found.filter(({ first, still }) => first || still).sort((a, b) => b.first - a.first);
}
