// A rule that is only a tool's name, as the actions that the hook asks for.
import { mcpAction, READ_RESOURCE } from "@gatehouse/protocol/vocabulary";
import { type Effect, leftOut, type Selector, type Translation, wildcardRegex } from "./translation.ts";

const AGENT = [{ action: "tool:Agent" }, { action: "tool:Task" }];
const SEARCH = [{ action: "fs:read", when: "has(args.pattern)" }];
const RESOURCE = [{ action: mcpAction("*", READ_RESOURCE) }];

/** Tools that share an action are told apart by an argument. An empty list marks a tool that has no such argument. */
const TOOLS = new Map<string, readonly Selector[]>([
  ["Bash", [{ action: "exec:shell" }]],
  ["Monitor", []],
  ["Read", [{ action: "fs:read" }]],
  ["Grep", SEARCH],
  ["Glob", SEARCH],
  ["LS", []],
  ["Edit", [{ action: "fs:write" }]],
  ["Write", [{ action: "fs:write", when: "has(args.content)" }]],
  ["MultiEdit", [{ action: "fs:write", when: "has(args.edits)" }]],
  ["NotebookEdit", [{ action: "fs:write", when: "has(args.new_source)" }]],
  ["WebFetch", [{ action: "http:get" }]],
  ["ReadMcpResourceTool", RESOURCE],
  ["ReadMcpResourceDirTool", RESOURCE],
  ["Agent", AGENT],
  ["Task", AGENT],
]);

const actions = (names: readonly string[]): Translation => ({ selectors: names.map((action) => ({ action })) });

/** `name` is what follows `mcp__`. */
function mcpTools(name: string, effect: Effect): Translation {
  const [server = "", ...parts] = name.split("__");
  const tool = parts.join("__") || "*";
  if (server === "") return leftOut("it names no server");
  if (effect === "grant") {
    if (server.includes("*")) return leftOut("Claude Code skips a grant with a * in the server's name");
    return actions([mcpAction(server, tool)]);
  }
  if (parts.length === 0 && server.includes("*")) return actions([`mcp:${server}`]);
  // A server's own name may hold `__`, so each of them could be where the tool's name begins.
  const splits = [...name.matchAll(/__(?=.)/g)].map(({ index }) =>
    mcpAction(name.slice(0, index), name.slice(index + 2)),
  );
  return actions([...new Set([mcpAction(server, tool), ...splits])]);
}

function toolsLike(glob: string): Translation {
  if (/^\*+$/.test(glob)) return actions(["*"]);
  const start = glob.slice(0, glob.indexOf("*"));
  const regex = new RegExp(`^${wildcardRegex(glob)}$`);
  const known = [...TOOLS].filter(([name]) => regex.test(name));
  const shared = known.find(([, selectors]) => selectors.length === 0)?.[0];
  if (shared) return leftOut(`it covers ${shared}, which the gate cannot tell from the tools that share its action`);
  const mcp = "mcp__".startsWith(start) ? [`mcp:${glob.slice(start.length).replace(/mcp|__/g, "*")}`] : [];
  return {
    selectors: [...known.flatMap(([, selectors]) => selectors), ...actions([`tool:${glob}`, ...mcp]).selectors],
  };
}

export function toolsOfRule(name: string, effect: Effect): Translation {
  if (name.split("*").length > 4) return leftOut("it has more than three wildcards");
  if (name.startsWith("mcp__")) return mcpTools(name.slice("mcp__".length), effect);
  if (name.includes("*")) {
    return effect === "grant" ? leftOut("Claude Code skips a grant with a * in the tool's name") : toolsLike(name);
  }
  if (!/^[A-Z]/.test(name) || name === "Cd") return leftOut("the model has no tool of that name");
  const selectors = TOOLS.get(name) ?? [{ action: `tool:${name}` }];
  if (selectors.length === 0) return leftOut("the gate cannot tell this tool from the others that share its action");
  if (selectors === SEARCH)
    return { selectors, note: "it holds for both Grep and Glob, which the gate cannot tell apart" };
  return { selectors };
}
