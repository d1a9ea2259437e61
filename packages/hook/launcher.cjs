#!/usr/bin/env node
// This is dist/gatehouse.js. The hook starts before every tool call, so it runs without the rest of the command line, and
// without Node's loader of ES modules.
const [, , group, name, ...rest] = process.argv;
const isHook = group === "hook" && ["claude-code", "codex", "gemini", "cursor"].includes(name);

/** Runs one of the hook's bundles from V8's compiled code. Another version of Node refuses that, and compiles as usual. */
function load(source) {
  if (source.startsWith("node:")) return require(source);
  const { readFileSync } = require("node:fs");
  const { Script } = require("node:vm");
  const file = `${__dirname}/hook/${source.replace(/\.ts$/, "")}`;
  const script = new Script(readFileSync(`${file}.js`, "utf8"), { cachedData: readFileSync(`${file}.cache`) });
  return script.runInThisContext()(load);
}

if (isHook && !rest.includes("--help") && !rest.includes("-h")) load("./run.ts").runHook(name, rest, __dirname);
else import("./cli.mjs");
