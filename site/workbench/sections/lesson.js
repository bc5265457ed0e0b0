// Opens one row in the lesson on its metric. The text goes by message, and never by address.

import { siteRoot } from "../../js/page-data.js";
import { notify } from "../../js/ui/notices.js";
import { say } from "../../js/ui/say.js";
import { METRICS } from "../model/metrics.js";

/** @type {WeakMap<MessageEventSource, object>} What each tab is to show once it listens. */
const promised = new WeakMap();

addEventListener("message", ({ source, origin, data }) => {
  if (!source || origin !== location.origin || data?.amtiet !== "listening") return;
  const message = promised.get(source);
  promised.delete(source);
  if (message) /** @type {Window} */ (source).postMessage(message, location.origin);
});

/** @param {string} metric @param {string[]} texts */
export function openInLesson(metric, [reference, hypothesis]) {
  const [path, figure, dictionary] =
    METRICS[metric].task === "speech"
      ? ["ty-le-loi-tu/", "wer", "wer.dictionary"]
      : ["am-tiet-khong-phai-la-tu/", "bleu", "dictionary"];
  const tab = open(siteRoot + path);
  if (!tab) {
    notify("lesson", say("rows.tab_blocked"));
    return;
  }
  const values = {
    [`${figure}.reference`]: reference,
    [`${figure}.hypothesis`]: hypothesis,
    [dictionary]: "trained",
  };
  promised.set(tab, { amtiet: "show", figure, values });
}
