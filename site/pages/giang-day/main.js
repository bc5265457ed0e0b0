// The lecturer's page: takes a class's files, and shows who did what.

import { saveFile } from "../../js/in-app.js";
import { carryFiles } from "../../js/language.js";
import { startPage } from "../../js/page.js";
import { html } from "../../js/ui/html.js";
import { notify } from "../../js/ui/notices.js";
import { patch } from "../../js/ui/patch.js";
import { say } from "../../js/ui/say.js";
import { Classroom } from "./classroom.js";
import { drawStudent, drawTable, drawWrongAnswers } from "./drawing.js";
import { classRows } from "./rows.js";

/** @import { Student } from "./grading.js" */

const byId = (/** @type {string} */ id) =>
  /** @type {HTMLInputElement} */ (document.getElementById(id));

const engine = startPage({ computes: true, canReload: () => !classroom.students.length });
/** @type {Classroom} */
const classroom = new Classroom(engine, draw);
/** @type {Student | undefined} */
let opened;

engine.addEventListener("ready", () => classroom.gradeExercises());
carryFiles(
  () => (classroom.students.length ? Promise.resolve(classroom.pack()) : undefined),
  (packed) => classroom.unpack(packed).catch(() => notify("class", say("class.no_course"))),
);

const picker = byId("files");
picker.onchange = async () => {
  await add(picker.files);
  picker.value = "";
};
if (picker.files?.length) add(picker.files);
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  add(event.dataTransfer?.files);
});

byId("class-table").onclick = ({ target }) => {
  const button = /** @type {Element} */ (target).closest("[data-student]");
  if (!button) return;
  opened = classroom.students[Number(button.getAttribute("data-student"))];
  draw();
  byId("student").focus({ preventScroll: true });
  byId("student").scrollIntoView();
};
byId("student").onclick = ({ target }) => {
  if (opened && /** @type {Element} */ (target).matches("[data-rerun]")) rerun([opened]);
};
byId("rerun").onclick = () =>
  classroom.rerunning ? classroom.stopRerun() : rerun(classroom.students);
byId("clear").onclick = () => classroom.clear();
byId("csv").onclick = async () => {
  try {
    await classroom.gradeExercises();
    const rows = classRows(classroom.course, classroom.students);
    saveFile("amtiet-class.csv", [await engine.call("class_csv", { rows })], "text/csv");
  } catch {
    notify("class", say("class.no_python"));
  }
};

/** @param {FileList | null | undefined} files */
async function add(files) {
  await classroom.add([...(files ?? [])]).catch(() => notify("class", say("class.no_course")));
}

/** @param {Student[]} students */
async function rerun(students) {
  if (!(await classroom.rerun(students))) notify("class", say("class.no_python"));
}

function draw() {
  const { course, students, refused, rerunning, waiting } = classroom;
  const status = [
    say("class.count", { count: students.length }),
    waiting.length ? say("class.grading") : "",
    rerunning ? say("class.rerunning", rerunning) : "",
  ];
  const faults = [...refused].map(
    ([file, fault]) => html`<li><bdi>${file}</bdi>: ${say(`hand_in.${fault}`)}</li>`,
  );
  byId("status").textContent = status.join(" ").trim();
  byId("refused").hidden = !faults.length;
  byId("class").hidden = !students.length;
  byId("rerun").textContent = say(rerunning ? "class.stop" : "class.rerun_all");
  patch(byId("faults"), html`${faults}`);
  patch(byId("class-table"), drawTable(course, students));
  patch(byId("wrong-answers"), drawWrongAnswers(course, students));
  patch(byId("student"), opened && students.includes(opened) ? drawStudent(opened) : html``);
}
