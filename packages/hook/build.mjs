// Bundles the hook by itself into dist/hook.js, with V8's compiled code beside it, and adds the launcher that runs it.
import { chmod, copyFile, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";
import { build } from "esbuild";

const dist = (name) => join(import.meta.dirname, "../../dist", name);

await build({
  entryPoints: [join(import.meta.dirname, "src/run.ts")],
  outfile: dist("hook.js"),
  bundle: true,
  minify: true,
  format: "cjs",
  platform: "node",
  conditions: ["@gatehouse/source", "module"],
  target: "node20.19",
  supported: { "dynamic-import": false },
  banner: { js: "(function (require) { const module = {};" },
  footer: { js: "return module.exports; })" },
  logLevel: "warning",
});

// V8 compiles a function when it is first called, so by default the cache would hold almost none.
setFlagsFromString("--no-lazy");
const script = new Script(await readFile(dist("hook.js"), "latin1"));
setFlagsFromString("--lazy");
await writeFile(dist("hook.js.cache"), script.createCachedData());

await copyFile(join(import.meta.dirname, "launcher.cjs"), dist("gatehouse.js"));
await chmod(dist("gatehouse.js"), 0o755);
await writeFile(dist("package.json"), '{ "type": "commonjs" }\n');
