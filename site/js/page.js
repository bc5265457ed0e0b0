// What every page does: start the engine if it has a use for one, then keep the course offline.
import { Engine } from "./engine/engine.js";
import { showEngineStatus } from "./engine/status.js";
import { startLanguageSwitch } from "./language.js";
import { canKeepOffline, isKeptOffline, keepOffline, offerNewReleases } from "./offline.js";
import { pageData, siteRoot } from "./page-data.js";
import { dismiss, notify } from "./ui/notices.js";
import { say } from "./ui/say.js";

const FIRST_ANSWERS_MILLISECONDS = 1000;

/**
 * @param {object} options
 * @param {boolean} options.computes
 * @param {() => boolean} [options.canReload] False while the page holds something that a reload
 *   would lose.
 */
export function startPage({ computes, canReload = () => true }) {
  const engine = new Engine(pageData.runtime, siteRoot);
  startLanguageSwitch();
  showEngineStatus(engine);
  offerNewReleases(canReload);

  const download = async () => {
    dismiss("save-data");
    if (computes) {
      // The reader's first answers come before the rest of the course, on the network and off it.
      await engine.start();
      await new Promise((resume) => setTimeout(resume, FIRST_ANSWERS_MILLISECONDS));
    }
    await keepOffline();
  };

  engine.addEventListener("ready", () => {
    // What stopped the engine probably stopped the offline copy too.
    if (document.documentElement.dataset.offline === "failed") keepOffline();
  });

  const savesData = /** @type {any} */ (navigator).connection?.saveData;
  if (!canKeepOffline()) {
    keepOffline();
    if (computes && !savesData) engine.start();
  } else if (savesData && !isKeptOffline()) {
    const question = say("save_data.question", { megabytes: pageData.megabytes });
    notify("save-data", computes ? `${question} ${say("save_data.otherwise")}` : question, {
      action: { label: say("save_data.download"), run: download },
      closeLabel: say("later"),
    });
  } else {
    download();
  }
  return engine;
}
