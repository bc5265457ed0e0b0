import { exercise } from "../../js/ui/exercise.js";
import { percent, whole } from "../../js/ui/format.js";
import { html } from "../../js/ui/html.js";
import { bytes } from "./bytes.js";
import { merges } from "./merges.js";
import { tokenRow, tokens } from "./tokens.js";

export const figures = {
  tokens,
  merges,
  bytes,
  exercise: exercise(
    {
      length: ["goal.length", whole],
      syllable: ["goal.syllable", percent],
      subword: ["goal.subword", percent],
    },
    "goal.moral",
    (view) => html`${tokenRow(view, "syllable")}${tokenRow(view, "subword")}`,
  ),
};
