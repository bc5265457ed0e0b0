// Lowers the site's scripts and styles to what the oldest browsers read, and minifies them.
// Standard input: each source by its path under site/. Standard output: the results by the same
// paths, and the npm packages that went into them.
import { dirname } from "node:path";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";
import * as lightning from "lightningcss";
import { OLDEST } from "./browsers.js";
import { tooNew } from "./too_new.js";

const SITE = fileURLToPath(new URL("../../site/", import.meta.url));
const IMPORTS_PACKAGE = /^(?:import|export)\s(?:[^;]*?from )?"[^.]/m;
const SERVICE_WORKER = "sw.js";
const ENGINE_WORKER = "js/engine/worker/main.js";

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
/** @type {Record<string, string>} The results, less the packages in them. */
const own = {};

/**
 * A module stays a file of its own, with the packages that it imports inside it. The two workers
 * take in everything. Firefox has module service workers only from version 147.
 * @param {string} name
 * @param {string} contents
 */
async function script(name, contents) {
  /** @type {esbuild.TransformOptions} */
  const older = name === "js/support.js" ? { target: "es5", format: "iife" } : {};
  const { code } = await esbuild.transform(contents, {
    ...scriptOptions,
    ...older,
    sourcefile: name,
  });
  own[name] = code;
  const whole = name === SERVICE_WORKER || name === ENGINE_WORKER;
  if (!whole && !IMPORTS_PACKAGE.test(contents)) return code;
  const { outputFiles, metafile } = await esbuild.build({
    ...scriptOptions,
    stdin: { contents, sourcefile: name, resolveDir: SITE + dirname(name) },
    format: name === SERVICE_WORKER ? "iife" : "esm",
    plugins: whole ? [] : [ownModulesStayApart],
    bundle: true,
    write: false,
    metafile: true,
    legalComments: "eof",
  });
  for (const path of Object.keys(metafile.inputs)) {
    const found = path.match(/.*node_modules\/((?:@[^/]+\/)?[^/]+)/);
    if (found) packages.add(found[1]);
  }
  return outputFiles[0].text;
}

/** @type {esbuild.Plugin} */
const ownModulesStayApart = {
  name: "own-modules",
  setup(build) {
    build.onResolve({ filter: /^\./ }, ({ path, importer }) =>
      importer.includes("node_modules") ? null : { path, external: true },
    );
  },
};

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
  return own[filename];
}

const sources = /** @type {Record<string, string>} */ (await json(process.stdin));
const results = Object.entries(sources).map(async ([name, source]) => [
  name,
  await (name.endsWith(".css") ? style : script)(name, source),
]);
const served = (await Promise.all(results)).filter(
  ([name]) => name === ENGINE_WORKER || dirname(name) !== dirname(ENGINE_WORKER),
);

const faults = tooNew(own);
if (faults.length) {
  console.error(faults.join("\n"));
  console.error("Do without these, or test for them: with @supports in CSS, and ?. in a script.");
  process.exitCode = 1;
} else {
  const files = Object.fromEntries(served);
  process.stdout.write(JSON.stringify({ files, packages: [...packages].sort() }));
}
