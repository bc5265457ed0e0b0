import { chips } from "../../js/ui/chips.js";
import { exercise } from "../../js/ui/exercise.js";
import { percent } from "../../js/ui/format.js";
import { html } from "../../js/ui/html.js";
import { bleu } from "./bleu.js";
import { lattice } from "./lattice.js";
import { split } from "./split.js";
import { steps } from "./steps.js";

export const figures = {
  split,
  steps,
  bleu,
  lattice,
  exercise: exercise(
    { word: ["goal.word", percent], char: ["goal.char", percent] },
    "goal.moral",
    ({ reference, hypothesis, unit }) =>
      html`${chips(reference, { unit })}${chips(hypothesis, { unit })}`,
  ),
};
