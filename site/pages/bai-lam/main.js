// Saves the reader's work as a file, and loads one.

import { saveFile } from "../../js/in-app.js";
import { startPage } from "../../js/page.js";
import { showProgress } from "../../js/quiz.js";
import { HandInError, readHandIn, writeHandIn } from "../../js/state/hand-in.js";
import { progressOf, storedProgress } from "../../js/state/progress.js";
import { StoredRecord } from "../../js/state/storage.js";
import { html } from "../../js/ui/html.js";
import { copyText } from "../../js/ui/notices.js";
import { markVietnamese } from "../../js/ui/quoting.js";
import { say } from "../../js/ui/say.js";
import { drawQuestion } from "./choices.js";
import { conflicts, merge } from "./merge.js";

/** @import { HandIn } from "../../js/state/hand-in.js" */

const byId = (/** @type {string} */ id) =>
  /** @type {HTMLInputElement} */ (document.getElementById(id));
const [nameField, fileField, pasted, outcome] = ["name", "file", "pasted", "outcome"].map(byId);

/** @type {StoredRecord<{name: string}>} */
const student = new StoredRecord({
  name: "student",
  version: 1,
  parse: (data = { name: "" }) => ({ name: data.name.toString() }),
});

startPage({ computes: false });
delete document.documentElement.dataset.engine;
showProgress();
showDrafts();
storedProgress.watch(showDrafts);
nameField.value ||= student.read().name;
nameField.oninput = () => student.update((data) => Object.assign(data, { name: nameField.value }));

byId("save").onclick = () => {
  const stem = ownName().replace(/[^\p{L}\p{N}]+/gu, "-");
  if (nameField.reportValidity()) saveFile(`amtiet-${stem}.json`, [ownWork()], "application/json");
};
byId("copy").onclick = () => nameField.reportValidity() && copyText(ownWork(), say("work.copied"));
byId("load-pasted").onclick = () => load(new File([pasted.value], say("work.pasted_name")));
fileField.onchange = async () => {
  if (fileField.files?.length) await load(fileField.files[0]);
  fileField.value = "";
};

function ownName() {
  return nameField.value.normalize().trim();
}

function ownWork() {
  return writeHandIn(ownName(), storedProgress.read());
}

function showDrafts() {
  for (const place of document.querySelectorAll("[data-draft]")) {
    const [lesson, name] = place.getAttribute("data-draft")?.split("/") ?? [];
    const draft = progressOf(lesson).code[name];
    const state = draft?.verdict === "pass" ? "pass" : draft?.verdict ? "fail" : "unchecked";
    place.textContent = say(`work.code.${draft ? state : "none"}`);
    place.setAttribute("data-complete", String(state === "pass"));
  }
}

/** @param {File} file */
async function load(file) {
  try {
    const handIn = await readHandIn(file);
    const stranger = ownName() && handIn.name !== ownName();
    if (stranger || conflicts(storedProgress.read(), handIn.progress).length) ask(handIn);
    else take(handIn, () => false);
  } catch (error) {
    if (!(error instanceof HandInError)) throw error;
    tell(say("work.refused", { file: file.name, fault: say(`hand_in.${error.message}`) }));
  }
}

/** @param {HandIn} handIn */
function ask(handIn) {
  const asked = conflicts(storedProgress.read(), handIn.progress);
  outcome.innerHTML = drawQuestion(handIn, ownName(), asked).text;
  markVietnamese(outcome);
  outcome.focus();
  byId("cancel").onclick = () => tell(say("work.cancelled"));
  byId("confirm").onclick = () => {
    // Work done in another tab meanwhile has not been asked about.
    const now = conflicts(storedProgress.read(), handIn.progress);
    if (JSON.stringify(now) !== JSON.stringify(asked)) return ask(handIn);
    const chosen = [...outcome.querySelectorAll("[value=there]:checked")];
    take(handIn, ({ id }) => chosen.some((input) => input.getAttribute("name") === id));
  };
}

/** @param {HandIn} handIn @param {Parameters<typeof merge>[2]} takesFile */
function take({ name, progress }, takesFile) {
  storedProgress.update((local) => merge(local, progress, takesFile));
  if (!ownName()) {
    nameField.value = name;
    nameField.dispatchEvent(new Event("input"));
  }
  tell(say("work.loaded", { name }));
}

/** @param {string} text */
function tell(text) {
  outcome.innerHTML = html`<p class="aside">${text}</p>`.text;
  markVietnamese(outcome);
  outcome.focus();
}
