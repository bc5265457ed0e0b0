// Draws each figure's default view with the page's own code, so that it reads before any script
// has run. Standard input: a `Job` for each figure. Standard output: each one's slots as HTML.
import { json } from "node:stream/consumers";
import { useText } from "../../site/js/ui/say.js";

/** @typedef {{module: string, id: string, view: unknown, state: unknown, text: any}} Job */

const jobs = /** @type {Job[]} */ (await json(process.stdin));
const drawn = [];
for (const { module, id, view, state, text } of jobs) {
  useText(text);
  const { figures } = await import(module);
  const slots = Object.entries(figures[id].draw(view, state));
  drawn.push(Object.fromEntries(slots.map(([name, markup]) => [name, String(markup)])));
}
process.stdout.write(JSON.stringify(drawn));
