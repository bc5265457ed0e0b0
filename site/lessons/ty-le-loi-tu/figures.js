import { alignment } from "../../js/ui/alignment.js";
import { exercise } from "../../js/ui/exercise.js";
import { percent } from "../../js/ui/format.js";
import { blindSpots } from "./blind-spots.js";
import { ladder } from "./ladder.js";
import { pooled } from "./pooled.js";
import { wer } from "./wer.js";

export const figures = {
  wer,
  blind: blindSpots,
  ladder,
  pooled,
  exercise: exercise(
    {
      syllable: ["goal.syllable", percent],
      word: ["goal.word", percent],
    },
    "goal.moral",
    (words) => alignment(words, { unit: "word" }),
  ),
};
