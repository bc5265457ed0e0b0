import { exercise } from "../../js/ui/exercise.js";
import { whole } from "../../js/ui/format.js";
import { shift } from "./shift.js";
import { table } from "./table.js";
import { ties } from "./ties.js";

export const figures = {
  shift,
  table,
  ties,
  exercise: exercise(
    {
      edits: ["goal.edits", whole],
      paths: ["goal.paths", whole],
    },
    "goal.moral",
  ),
};
