// The answer key, read from the lessons' own pages so that the two cannot disagree.

/**
 * @typedef {{id: string, prompt: string, options: Map<string, string>, correct: string}} Question
 *
 * @typedef {object} Lesson
 * @property {string} slug
 * @property {number} number
 * @property {string} title
 * @property {Question[]} questions
 * @property {import("../../js/page-data.js").FigureData} [exercise]
 * @property {string[]} answerKeys The exercise's inputs that a student may set.
 * @property {string[]} functions
 */

/** @returns {Promise<Lesson[]>} */
export function loadCourse() {
  const links = /** @type {NodeListOf<HTMLAnchorElement>} */ (
    document.querySelectorAll("a[data-lesson]")
  );
  return Promise.all([...links].map(loadLesson));
}

/** @param {HTMLAnchorElement} link @param {number} index */
async function loadLesson(link, index) {
  const response = await fetch(link.href);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  /** @type {import("../../js/page-data.js").PageData} */
  const { lesson, figures } = JSON.parse(page.getElementById("page-data")?.textContent ?? "");
  const exercise = figures.find((figure) => figure.isExercise);
  const answerKeys = exercise?.inputs.filter((key) =>
    page.querySelector(`#hinh-${exercise.id} [data-key="${key}"]`),
  );
  return {
    slug: lesson ?? "",
    number: index + 1,
    title: wordsOf(link),
    questions: [...page.querySelectorAll(".question")].map(readQuestion),
    exercise,
    answerKeys: answerKeys ?? [],
    functions: [...page.querySelectorAll("[data-task]")].map(
      (task) => task.getAttribute("data-task") ?? "",
    ),
  };
}

/** @param {Element} question @returns {Question} */
function readQuestion(question) {
  const inputs = [...question.querySelectorAll("input")];
  return {
    id: inputs[0].name,
    prompt: wordsOf(question.querySelector("legend")),
    options: new Map(inputs.map((input) => [input.value, wordsOf(input.closest("label"))])),
    correct: inputs.find((input) => "correct" in input.dataset)?.value ?? "",
  };
}

/** @param {Element | null} element */
function wordsOf(element) {
  return element?.textContent?.trim() ?? "";
}
