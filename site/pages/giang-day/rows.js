// The class as the rows of a spreadsheet.
import { say } from "../../js/ui/say.js";
import { codeVerdict } from "./drawing.js";
import { rightAnswers } from "./grading.js";

/**
 * @param {import("./course.js").Lesson[]} course
 * @param {import("./grading.js").Student[]} students
 * @returns {string[][]}
 */
export function classRows(course, students) {
  const headings = course.flatMap(({ number, questions, functions }) =>
    [
      say("csv.answered", { all: questions.length }),
      say("csv.first"),
      say("csv.latest"),
      say("class.exercise"),
      ...functions,
    ].map((heading) => `${say("class.lesson", { number })}: ${heading}`),
  );
  const rows = students.map(({ name, file, savedAt, marks }) => [
    ...[name, file, savedAt.toISOString()],
    ...marks.flatMap(cells),
  ]);
  return [[say("class.student"), say("csv.file"), say("csv.saved"), ...headings], ...rows];
}

/** @param {import("./grading.js").Marks} marks */
function cells(marks) {
  const { lesson, answers, exercise, code } = marks;
  return [
    String(answers.length),
    answers.every(({ first }) => first) ? String(rightAnswers(marks, "first")) : "",
    String(rightAnswers(marks, "latest")),
    say(`class.exercises.${exercise}`),
    ...lesson.functions.map((name) => {
      const written = code.find((one) => one.name === name);
      return written ? codeVerdict(written) : "";
    }),
  ];
}
