// Bundles the hook by itself into dist/hook/, with V8's compiled code beside it, and adds the launcher that runs it.
import { chmod, copyFile, readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";
import { build } from "esbuild";

const dist = (name) => join(import.meta.dirname, "../../dist", name);

/** The hook needs one pack, and V8 reads JSON faster than the same value as code. */
const programsOnly = {
  name: "programs-only",
  setup: (esbuild) =>
    esbuild.onLoad({ filter: /packs\.json$/ }, async ({ path }) => {
      const { programs } = JSON.parse(await readFile(path, "utf8"));
      return { contents: `export default JSON.parse(${JSON.stringify(JSON.stringify({ programs }))})` };
    }),
};

async function bundle(name, options) {
  await build({
    entryPoints: [join(import.meta.dirname, `src/${name}.ts`)],
    outfile: dist(`hook/${name}.js`),
    bundle: true,
    minify: true,
    format: "cjs",
    platform: "node",
    conditions: ["@gatehouse/source", "module"],
    target: "node20.19",
    supported: { "dynamic-import": false },
    // Node's own `performance` loads nine modules at its first use.
    banner: { js: "(function (require) { const module = {}, performance = { now: () => process.uptime() * 1000 };" },
    footer: { js: "return module.exports; })" },
    logLevel: "warning",
    ...options,
  });
  return await readFile(dist(`hook/${name}.js`), "utf8");
}

// V8 compiles a function at its first call, and caches only what it has compiled. A call needs most of the first bundle.
const core = await bundle("run", { external: ["./shell-reach.ts"] });
setFlagsFromString("--no-lazy");
const whole = new Script(core, { filename: "hook/run.js" });
setFlagsFromString("--lazy");
await writeFile(dist("hook/run.cache"), whole.createCachedData());

// It needs little of the second, so a usual line shows which parts are worth loading.
const part = new Script(await bundle("shell-reach", { plugins: [programsOnly] }), { filename: "hook/shell-reach.js" });
const { addShellReach } = part.runInThisContext()(createRequire(import.meta.url));
const lists = { read: [], written: [], readTrees: [], writtenTrees: [], handed: [], searches: [] };
const line = `cd a && git log -n 1 "b" 2>&1 | grep -rn 'c' d > e; npm test`;
addShellReach({ ...lists, unnamed: { "fs:read": [], "fs:write": [] } }, line, "/absent");
await writeFile(dist("hook/shell-reach.cache"), part.createCachedData());

await copyFile(join(import.meta.dirname, "launcher.cjs"), dist("gatehouse.js"));
await chmod(dist("gatehouse.js"), 0o755);
await writeFile(dist("package.json"), '{ "type": "commonjs" }\n');
