// The script of every page that has none of its own.
import { startFigures } from "./figures/start.js";
import { startPage } from "./page.js";
import { pageData } from "./page-data.js";
import { showProgress, startQuiz } from "./quiz.js";
import { awaitTasks } from "./tasks/load.js";

const computes = pageData.figures.length > 0;
const engine = startPage({ computes });
showProgress();
if (pageData.lesson) {
  startQuiz(pageData.lesson);
  awaitTasks(pageData.lesson);
}
if (computes) {
  const { figures } = await import(new URL(`../${pageData.module}`, import.meta.url).href);
  startFigures(figures, engine);
}
