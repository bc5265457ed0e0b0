import { exercise } from "../../js/ui/exercise.js";
import { signed } from "../../js/ui/format.js";
import { bootstrap } from "./bootstrap.js";
import { conventions } from "./conventions.js";
import { metrics } from "./metrics.js";

export const figures = {
  conventions,
  metrics,
  bootstrap,
  exercise: exercise(
    {
      syllable: ["goal.syllable", signed],
      char: ["goal.char", signed],
    },
    "goal.moral",
  ),
};
