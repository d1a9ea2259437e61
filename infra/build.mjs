// Bundles the command line and the services into dist/.
import { rm } from "node:fs/promises";
import { build } from "esbuild";

await rm("dist", { recursive: true, force: true });
await build({
  entryPoints: { cli: "packages/cli/src/main.ts" },
  outdir: "dist",
  outExtension: { ".js": ".mjs" },
  bundle: true,
  // Each command loads only its own chunks.
  splitting: true,
  format: "esm",
  platform: "node",
  conditions: ["@gatehouse/source", "module"],
  target: "node20.19",
  // Bundled CommonJS libraries call require() for Node's own modules.
  banner: {
    js: 'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);',
  },
  logLevel: "warning",
});
await import("../packages/hook/build.mjs");
await import("../packages/client/build.mjs");
await import("../packages/console/build.mjs");
