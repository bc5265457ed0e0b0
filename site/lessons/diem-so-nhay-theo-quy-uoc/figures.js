import { exercise } from "../../js/ui/exercise.js";
import { signed } from "../../js/ui/format.js";
import { bootstrap } from "./bootstrap.js";
import { conventions } from "./conventions.js";

export const figures = {
  conventions,
  bootstrap,
  exercise: exercise(
    {
      syllable: ["goal.syllable", signed],
      char: ["goal.char", signed],
    },
    "goal.moral",
  ),
};
