// Lowers the site's scripts and styles to what the oldest browsers read, and minifies them.
// Standard input: each source by its path under site/. Standard output: the files to serve, and the
// npm packages that went into them.
import { posix } from "node:path";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";
import * as lightning from "lightningcss";
import { OLDEST } from "./browsers.js";
import { tooNew } from "./too_new.js";

const SITE = fileURLToPath(new URL("../../site/", import.meta.url));
const STATIC_IMPORT = /\b(?:from|import)"(\.[^"]+)"/g;
// A page names these, whoever else imports them.
const PAGE_SCRIPT = /\/(main|figures)\.js$/;
const OWN_MAIN = /(?<!^js)\/main\.js$/;
const SUPPORT = "js/support.js";
const SERVICE_WORKER = "sw.js";

const { chrome, firefox, safari, safari_ios: ios } = OLDEST;
const browsers = Object.entries({ chrome, firefox, safari, ios });

/** @type {esbuild.CommonOptions} */
const scriptOptions = {
  target: browsers.map((browser) => browser.join("")),
  minify: true,
  charset: "utf8",
  logLevel: "error",
  define: { "process.env.NODE_ENV": '"production"' },
};

/** @type {Set<string>} */
const packages = new Set();
/** @type {Record<string, string>} Each source, lowered and minified. */
const own = {};

/** @param {string} name @param {string} source */
async function script(name, source) {
  /** @type {esbuild.TransformOptions} */
  const older = name === SUPPORT ? { target: "es5", format: "iife" } : {};
  own[name] = (
    await esbuild.transform(source, { ...scriptOptions, ...older, sourcefile: name })
  ).code;
}

/**
 * Each entry keeps its path. What several of them import goes to shared files.
 * @param {string[]} entries
 * @param {esbuild.BuildOptions} options
 */
async function bundle(entries, options) {
  const { outputFiles = [], metafile } = await esbuild.build({
    ...scriptOptions,
    entryPoints: entries.map((name) => ({ in: name, out: name.replace(/\.js$/, "") })),
    outdir: SITE,
    chunkNames: "js/shared-[hash]",
    plugins: [ownModules],
    bundle: true,
    write: false,
    metafile: true,
    legalComments: "eof",
    ...options,
  });
  for (const path of Object.keys(metafile?.inputs ?? {})) {
    const found = path.match(/.*node_modules\/((?:@[^/]+\/)?[^/]+)/);
    if (found) packages.add(found[1]);
  }
  return outputFiles.map(({ path, text }) => [path.slice(SITE.length).replaceAll("\\", "/"), text]);
}

/** @param {string} importer @param {string} path */
function resolve(importer, path) {
  return posix.join(posix.dirname(importer), path);
}

/** @type {esbuild.Plugin} */
const ownModules = {
  name: "own-modules",
  setup(build) {
    build.onResolve({ filter: /\.js$/ }, ({ path, importer, namespace, kind }) => {
      if (kind === "entry-point") return { path, namespace: "own" };
      const isOwn = namespace === "own" && path.startsWith(".");
      return isOwn ? { path: resolve(importer, path), namespace } : null;
    });
    build.onLoad({ filter: /./, namespace: "own" }, ({ path }) => ({
      contents: own[path],
      resolveDir: SITE,
    }));
  },
};

async function served() {
  const names = Object.keys(own);
  const asTheyAre = names.filter((name) => name === SUPPORT || name.endsWith(".css"));
  const scripts = names.filter((name) => !asTheyAre.includes(name));
  const imported = scripts.flatMap((name) =>
    [...own[name].matchAll(STATIC_IMPORT)].map(([, path]) => resolve(name, path)),
  );
  const entries = scripts.filter((name) => PAGE_SCRIPT.test(name) || !imported.includes(name));
  const isOwnMain = (/** @type {string} */ name) =>
    OWN_MAIN.test(name) && !entries.includes(resolve(name, "figures.js"));
  // Nothing else runs beside a worker, or beside a page's own script, so these share nothing.
  const alone = entries.filter((name) => name === SERVICE_WORKER || isOwnMain(name));
  const bundles = await Promise.all([
    bundle(
      entries.filter((name) => !alone.includes(name)),
      { format: "esm", splitting: true },
    ),
    // Firefox has module service workers only from version 147.
    ...alone.map((name) => bundle([name], { format: name === SERVICE_WORKER ? "iife" : "esm" })),
  ]);
  return Object.fromEntries([...asTheyAre.map((name) => [name, own[name]]), ...bundles.flat()]);
}

/** @param {string} filename @param {string} source */
function style(filename, source) {
  const { code } = lightning.transform({
    filename,
    code: Buffer.from(source),
    minify: true,
    targets: lightning.browserslistToTargets(
      browsers.map(([name, version]) => `${name === "ios" ? "ios_saf" : name} ${version}`),
    ),
    // Far older browsers then lay out the prose too.
    include: lightning.Features.MediaQueries,
  });
  own[filename] = code.toString();
}

const sources = /** @type {Record<string, string>} */ (await json(process.stdin));
await Promise.all(
  Object.entries(sources).map(([name, source]) =>
    (name.endsWith(".css") ? style : script)(name, source),
  ),
);

const faults = tooNew(own);
if (faults.length) {
  console.error(faults.join("\n"));
  console.error("Do without these, or test for them: with @supports in CSS, and ?. in a script.");
  process.exitCode = 1;
} else {
  const files = await served();
  process.stdout.write(JSON.stringify({ files, packages: [...packages].sort() }));
}
