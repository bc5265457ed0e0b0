// Opens one row in the lesson on its metric. The text goes by message, and never by address.

import { editionRoot } from "../../js/page-data.js";
import { openWith } from "../../js/state/handover.js";
import { notify } from "../../js/ui/notices.js";
import { say } from "../../js/ui/say.js";
import { METRICS } from "../model/metrics.js";

/** @param {string} metric @param {string[]} texts */
export function openInLesson(metric, [reference, hypothesis]) {
  const [path, figure, dictionary] =
    METRICS[metric].task === "speech"
      ? ["ty-le-loi-tu/", "wer", "wer.dictionary"]
      : ["am-tiet-khong-phai-la-tu/", "bleu", "dictionary"];
  const values = {
    [`${figure}.reference`]: reference,
    [`${figure}.hypothesis`]: hypothesis,
    [dictionary]: "trained",
  };
  if (!openWith(editionRoot + path, { amtiet: "show", figure, values }))
    notify("lesson", say("rows.tab_blocked"));
}
