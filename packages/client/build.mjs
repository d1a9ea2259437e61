// Bundles the client into dist/, with the protocol's constants inside, so that it installs by itself.
import { copyFile, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";

const manifest = JSON.parse(await readFile(join(import.meta.dirname, "package.json"), "utf8"));

await rm(join(import.meta.dirname, "dist"), { recursive: true, force: true });
await build({
  absWorkingDir: import.meta.dirname,
  entryPoints: Object.values(manifest.exports).flatMap((entry) => entry["@gatehouse/source"] ?? []),
  external: Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies }),
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  logLevel: "warning",
});
await copyFile(join(import.meta.dirname, "../../LICENSE"), join(import.meta.dirname, "dist/LICENSE"));
