// Brings a lesson's coding tasks to life.
import { html } from "../ui/html.js";
import { patch } from "../ui/patch.js";
import { addText, say, sayHtml } from "../ui/say.js";
import { codeBlock } from "./drawing.js";
import { Task } from "./task.js";

/**
 * What py/sitebuild/tasks.py writes for a lesson. The tasks' words are among `text`.
 * @typedef {object} Homework
 * @property {Record<string, string>} text
 * @property {import("./task.js").TaskData[]} tasks
 * @property {{data: string, code: string, output: string}} [library]
 */

/** @param {HTMLElement} section @param {string} lesson */
export async function startTasks(section, lesson) {
  const [response] = await Promise.all([fetch(section.dataset.tasks ?? ""), loadStyles()]);
  /** @type {Homework} */
  const { text, tasks, library } = await response.json();
  addText(text);
  const place = section.querySelector("[data-library]");
  if (library && place) patch(place, drawLibrary(library));
  return new Map(tasks.map((data) => [data.function, new Task(data, lesson)]));
}

function loadStyles() {
  const href = new URL("tasks.css", import.meta.url).href;
  return new Promise((onload, onerror) => {
    const link = { rel: "stylesheet", href, onload, onerror };
    document.head.append(Object.assign(document.createElement("link"), link));
  });
}

/** @param {NonNullable<Homework["library"]>} library */
function drawLibrary({ data, code, output }) {
  return html`<h3>${say("library.title")}</h3>
    <p>${sayHtml("lines.about")}</p>
    <details><summary>${say("library.data")}</summary>${codeBlock(data)}</details>
    ${codeBlock(code)}
    <p class="task-label">${say("library.output")}</p>
    ${codeBlock(output)}`;
}
