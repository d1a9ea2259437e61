#!/usr/bin/env node
// This is dist/gatehouse.js. The hook starts before every tool call, so it runs without the rest of the command line, and
// without Node's loader of ES modules.
const [, , group, name, ...rest] = process.argv;
const isHook = group === "hook" && ["claude-code", "codex", "gemini", "cursor"].includes(name);

if (isHook && !rest.includes("--help") && !rest.includes("-h")) {
  const { readFileSync } = require("node:fs");
  const { Script } = require("node:vm");
  const filename = `${__dirname}/hook.js`;
  // Compiling would take a fifth of the hook's time. Another version of Node refuses the cache, and compiles as usual.
  const script = new Script(readFileSync(filename, "latin1"), {
    filename,
    cachedData: readFileSync(`${filename}.cache`),
  });
  script.runInThisContext()(require).runHook(name, rest, __dirname);
} else {
  import("./cli.mjs");
}
