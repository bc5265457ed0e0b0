// Finds, in minified code, what one of the oldest browsers lacks by MDN's data. Syntax has been
// lowered by then; this is for what cannot be.
import { createRequire } from "node:module";
import { OLDEST } from "./browsers.js";

/** @type {any} */
const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");

// A browser that ignores these still shows a sound page.
const DECORATION =
  /^(text-wrap|scrollbar-|overflow-anchor|forced-color-adjust|print-color-adjust|text-size-adjust|user-select|touch-action|resize|cursor|hyphens|widows|orphans|break-|box-decoration-break|backdrop-filter|math-|font-family|page$|-)/;

/** The first of the oldest browsers that lacks a feature. @param {any} feature */
function lacking(feature) {
  const support = feature?.__compat?.support;
  const found = Object.entries(support ? OLDEST : {}).find(([browser, oldest]) => {
    const isRecent = (/** @type {string} */ version) =>
      version.replace("≤", "").localeCompare(oldest, "en", { numeric: true }) > 0;
    return ![support[browser]]
      .flat()
      .some(
        ({ version_added: added, version_removed: removed, flags, alternative_name: otherName }) =>
          added && !isRecent(added) && (!removed || isRecent(removed)) && !flags && !otherName,
      );
  });
  return found?.join(" ");
}

/** Of several features with one name, any may be meant. @param {any[]} features */
function allLacking(features = []) {
  return features.every(lacking) ? lacking(features[0]) : undefined;
}

/** @param {Iterable<[string, any]>} entries */
function byName(entries) {
  /** @type {Map<string, any[]>} */
  const groups = new Map();
  for (const [name, feature] of entries) groups.set(name, [...(groups.get(name) ?? []), feature]);
  return groups;
}

/** @param {any} tree @returns {[string, any][]} */
function descendants(tree) {
  const children = Object.entries(tree).filter(([name]) => name !== "__compat");
  return [...children, ...children.flatMap(([, child]) => descendants(child))];
}

const GLOBALS = { ...mdn.api, ...mdn.javascript.builtins, WebAssembly: mdn.webassembly.api };
// No code holds an instance of an interface that is itself too new, without having named that.
const MEMBERS = byName(
  Object.values(GLOBALS).flatMap((owner) => (lacking(owner) ? [] : Object.entries(owner))),
);
const COLOURS = mdn.css.types.color;
const CSS_TYPES = byName(descendants(mdn.css.types));

/**
 * Names are all that there is to go by. So a name passes if the site defines it too, or if this
 * script tests for it with `?.` or `in`.
 * @param {string} code
 * @param {(name: string) => boolean} isOwn
 * @returns {Generator<[string, string | undefined]>}
 */
function* scriptFeatures(code, isOwn) {
  const isTested = (/** @type {string} */ name) =>
    code.includes(`${name}?.`) || code.includes(`"${name}"in`);
  for (const [use, owner, name] of code.matchAll(/(?<![.\w])([A-Z]\w+)\.(\w+)/g)) {
    const feature = GLOBALS[owner]?.[`${name}_static`] ?? GLOBALS[owner]?.[name];
    if (!isTested(name)) yield [use, lacking(feature) ?? lacking(GLOBALS[owner])];
  }
  for (const [, name] of code.matchAll(/\b(?:new|instanceof) ([A-Z]\w+)/g)) {
    if (!isTested(name)) yield [name, lacking(GLOBALS[name])];
  }
  for (const [, name] of code.matchAll(/(?<![.\w])([a-z]\w{3,})\(/g)) {
    if (!isOwn(name) && !isTested(name)) yield [name, lacking(mdn.api.Window[name])];
  }
  // A plain word that is not called is far more often a field of a view.
  for (const [use, name] of code.matchAll(/\.([a-z]+[A-Z]\w*|\w+(?=\())/g)) {
    if (!isOwn(name) && !isTested(name)) yield [use, allLacking(MEMBERS.get(name))];
  }
  for (const [use, name] of code.matchAll(/\bnavigator\.(\w+)/g)) {
    if (!isTested(name)) yield [use, lacking(mdn.api.Navigator[name])];
  }
}

/** @param {string} code @returns {Generator<[string, string | undefined]>} */
function* styleFeatures(code) {
  const bare = withoutSupportsRules(code.replace(/"[^"]*"|url\([^)]*\)/g, '""'));
  for (const [, prelude] of bare.matchAll(/([^{};]*)\{/g)) {
    const kind = prelude.startsWith("@") ? mdn.css["at-rules"] : mdn.css.selectors;
    for (const [use, name] of prelude.matchAll(/(?:^@|::?)([a-z][\w-]*)/g)) {
      if (!DECORATION.test(name)) yield [use, lacking(kind[name])];
    }
  }
  for (const [, property, value] of bare.matchAll(/([\w-]+):([^{};]*)(?=[;}])/g)) {
    if (DECORATION.test(property) && !property.startsWith("--")) continue;
    // Lightning CSS has added a prefix, or the sheet has a rule for browsers without it.
    if (bare.includes(`-webkit-${property}:${value}`) || code.includes(`not (${property}:`))
      continue;
    const feature = mdn.css.properties[property];
    yield [property, lacking(feature)];
    if (property === "content" && value.includes("/")) {
      yield ["content with alternative text", lacking(feature.alt_text)];
    }
    if (value.includes("(from ")) yield ["a relative colour", lacking(COLOURS.rgb.relative_syntax)];
    for (const [word] of value.matchAll(/(?<![\w-])[a-z][\w-]*/g)) {
      yield [`${property}: ${word}`, lacking(feature?.[word])];
    }
    for (const [, name] of value.matchAll(/([\w-]+)\(/g)) {
      yield [`${name}()`, allLacking(CSS_TYPES.get(name))];
    }
    for (const [use, unit] of value.matchAll(/(?<![\w#-])\d*\.?\d+([a-z]+)/g)) {
      yield [use, lacking(mdn.css.types.length[unit])];
    }
  }
}

/** @param {string} code @returns {string} */
function withoutSupportsRules(code) {
  const start = code.indexOf("@supports");
  if (start < 0) return code;
  let end = code.indexOf("{", start) + 1;
  for (let depth = 1; depth; end++) depth += Number(code[end] === "{") - Number(code[end] === "}");
  return code.slice(0, start) + withoutSupportsRules(code.slice(end));
}

/**
 * @param {Record<string, string>} files Minified scripts and styles, by name.
 * @returns {string[]} A sentence for each fault.
 */
export function tooNew(files) {
  const scripts = Object.entries(files).flatMap(([name, code]) => (/js$/.test(name) ? code : []));
  // A key, a method or a class's field.
  const definitions = /(?<=[{,;}]|async |get |static )(\w+)(?=[:=]|\([^()]*\)\{)/g;
  const own = new Set(scripts.flatMap((code) => code.match(definitions) ?? []));
  const faults = Object.entries(files).flatMap(([name, code]) => {
    const uses = name.endsWith(".css")
      ? styleFeatures(code)
      : scriptFeatures(code, (word) => own.has(word));
    return [...uses].flatMap(([use, browser]) =>
      browser ? `${name} uses ${use}, which ${browser} lacks.` : [],
    );
  });
  return [...new Set(faults)];
}
