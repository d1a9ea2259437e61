// Bundles the command line and the services into dist/.
import { rm } from "node:fs/promises";
import { build } from "esbuild";

await rm("dist", { recursive: true, force: true });
const options = {
  outdir: "dist",
  // The folder is CommonJS, for the sake of the hook's launcher.
  outExtension: { ".js": ".mjs" },
  bundle: true,
  format: "esm",
  platform: "node",
  conditions: ["@gatehouse/source", "module"],
  target: "node20.19",
  // Bundled CommonJS libraries call require() for Node's own modules.
  banner: {
    js: 'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);',
  },
  logLevel: "warning",
};
// Each command loads only its own chunks.
await build({ ...options, entryPoints: { cli: "packages/cli/src/main.ts" }, splitting: true });
// In one file, because its hash is the version of governance's snapshots.
await build({ ...options, entryPoints: { "snapshot-worker": "services/governance/src/snapshots/worker.ts" } });
await import("../packages/hook/build.mjs");
await import("../packages/client/build.mjs");
await import("../packages/console/build.mjs");
