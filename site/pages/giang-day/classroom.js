// The files that the lecturer has opened, and the grading under way. Nothing here is stored.
import { HandInError, readHandIn } from "../../js/state/hand-in.js";
import { Runner } from "../../js/tasks/runner.js";
import { loadCourse } from "./course.js";
import { gradeExercise, knownVerdict, mark } from "./grading.js";

/** @import { HandIn } from "../../js/state/hand-in.js" */
/** @import { Student } from "./grading.js" */

export class Classroom {
  /** @type {import("./course.js").Lesson[]} */
  course = [];
  /** @type {Student[]} In the order of their names. */
  students = [];
  /** @type {Map<string, string>} Why each file that could not be read could not. */
  refused = new Map();
  /** @type {{done: number, all: number} | undefined} How far the running of code has got. */
  rerunning;

  /** @type {Map<string, {handIn: HandIn, student: Student}>} By the hand-in's content. */
  #seen = new Map();
  #runner = new Runner();
  #grading = Promise.resolve();
  #engine;
  #changed;

  /** @param {import("../../js/engine/engine.js").Engine} engine @param {() => void} changed */
  constructor(engine, changed) {
    this.#engine = engine;
    this.#changed = changed;
  }

  get waiting() {
    const marks = this.students.flatMap((student) => student.marks);
    return marks.filter(({ exercise }) => exercise === "waiting");
  }

  /** @param {File[]} files */
  add(files) {
    return this.#admit(() => Promise.all(files.map((file) => this.#read(file))));
  }

  /** The class as data for the other edition's page, which words the questions anew. */
  pack() {
    return { opened: [...this.#seen.values()], refused: this.refused };
  }

  /** @param {ReturnType<Classroom["pack"]>} packed */
  unpack({ opened, refused }) {
    this.refused = refused;
    return this.#admit(() => {
      for (const { handIn, student } of opened) {
        // The code keeps the verdicts of any run that the lecturer asked for.
        for (const marks of this.#take(handIn, student.file)?.marks ?? []) {
          const earlier = student.marks.find(({ lesson }) => lesson.slug === marks.lesson.slug);
          marks.code = earlier?.code ?? marks.code;
        }
      }
    });
  }

  /** @param {() => unknown} takeStudents */
  async #admit(takeStudents) {
    if (!this.course.length) {
      const course = await loadCourse();
      if (!this.course.length) this.course = course;
    }
    await takeStudents();
    const { compare } = new Intl.Collator("vi", { numeric: true });
    this.students.sort((a, b) => compare(a.name, b.name) || +b.savedAt - +a.savedAt);
    this.#changed();
    this.gradeExercises();
  }

  clear() {
    this.stopRerun();
    this.students = [];
    this.refused.clear();
    this.#seen.clear();
    this.#changed();
  }

  gradeExercises() {
    this.#grading = this.#grading.then(async () => {
      for (const marks of this.waiting) await gradeExercise(marks, this.#engine);
      this.#changed();
    });
    return this.#grading;
  }

  /**
   * Only when the lecturer asks. Each student gets a new Python, which nobody else's code has
   * touched.
   * @param {Student[]} students
   * @returns {Promise<boolean>} False if Python could not be started.
   */
  async rerun(students) {
    if (this.rerunning) return true;
    const progress = { done: 0, all: students.length };
    this.rerunning = progress;
    for (const { marks } of [...students]) {
      this.#changed();
      for (const code of marks.flatMap((each) => each.code).filter(({ rerun }) => !rerun)) {
        const report = await this.#runner.run("check", { function: code.name, code: code.text });
        if (this.rerunning !== progress) return true;
        if (report.fault === "no_python") {
          this.stopRerun();
          return false;
        }
        Object.assign(code, { verdict: knownVerdict(report.verdict), rerun: true });
      }
      this.#runner.stop();
      progress.done++;
    }
    this.stopRerun();
    return true;
  }

  stopRerun() {
    this.rerunning = undefined;
    this.#runner.stop();
    this.#changed();
  }

  /** @param {File} file */
  async #read(file) {
    try {
      this.#take(await readHandIn(file), file.name);
    } catch (error) {
      this.refused.set(file.name, error instanceof HandInError ? error.message : "damaged");
    }
  }

  /** @param {HandIn} handIn @param {string} file */
  #take(handIn, file) {
    const { name, savedAt, progress } = handIn;
    // The same file, opened twice, is one hand-in.
    const content = JSON.stringify(handIn);
    if (this.#seen.has(content)) return undefined;
    const marks = this.course.map((lesson) => mark(lesson, progress));
    const student = { name: name || file, file, savedAt, marks };
    this.#seen.set(content, { handIn, student });
    this.students.push(student);
    return student;
  }
}
