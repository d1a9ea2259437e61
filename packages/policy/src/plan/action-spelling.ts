// Actions under the names that Claude Code's own settings give them. No enforcement point asks by those names.
import type { List } from "@gatehouse/protocol/policy";
import { mcpAction } from "@gatehouse/protocol/vocabulary";
import type { Advice } from "../conditions/condition-error.ts";
import { withLoneStar } from "../conditions/shell/spelling.ts";

const TOOLS_BY_ACTION = {
  "exec:shell": ["Bash"],
  "fs:read": ["Read", "Grep", "Glob", "LS"],
  "fs:write": ["Write", "Edit", "MultiEdit", "NotebookEdit"],
  "http:get": ["WebFetch"],
};
const OTHER_TOOLS = ["WebSearch", "Task", "Agent", "Skill", "TodoWrite"];

/** The pattern that the author most likely meant, if this one is spelt as no enforcement point spells an action. */
export function meantAction(pattern: string): string | undefined {
  const name = pattern.replace(/^tool:/, "");
  const [, server, tool = "*"] = /^mcp__(.+?)(?:__(.*))?$/.exec(name) ?? /^mcp:([^:*]+)$/.exec(pattern) ?? [];
  if (server !== undefined) return server === "*" && tool === "*" ? "mcp:*" : mcpAction(server, tool || "*");
  if (OTHER_TOOLS.includes(pattern)) return `tool:${pattern}`;
  const action = Object.entries(TOOLS_BY_ACTION).find(([, tools]) => tools.includes(name.replace(/:?\*$/, "")))?.[0];
  if (action !== undefined && (!name.endsWith("*") || name.startsWith("Bash"))) return action;
  return /:(\.\*)?$/.test(pattern) ? pattern.replace(/:(\.\*)?$/, ":*") : undefined;
}

/** Why a ban, a gate or a budget would stop nothing. A misspelt grant does no harm, and only gets a warning. */
export function misspeltAction(list: List | "a budget on", pattern: string): Advice | undefined {
  const meant = list === "allow" ? undefined : meantAction(pattern);
  if (meant === undefined) return undefined;
  const otherCase = pattern === pattern.toLowerCase() ? pattern.toUpperCase() : pattern.toLowerCase();
  return {
    cause: `${list} ${pattern} would stop nothing, since no enforcement point names an action so`,
    fix: `write "${meant}"; if your own code does send that name, "${otherCase}" stops it`,
  };
}

/** The rule that one of Claude Code's, such as `Bash(curl:*)`, is written as here. */
export function meantRule(text: string): string | undefined {
  const [, tool = "", within = ""] = /^(\w+)\((.+)\)$/.exec(text) ?? [];
  const action = meantAction(tool);
  const rule = (name: string, test: string, pattern: string) =>
    `{ action: "${action}", where: { ${name}: { ${test}: [${JSON.stringify(pattern)}] } } }`;
  if (action === "exec:shell") return rule("command", "shell", withLoneStar(within).trim());
  if (action === "http:get") return rule("url", "host", within.replace(/^domain:/, ""));
  if (!action?.startsWith("fs:")) return action && `"${action}"`;
  // There, only // starts an absolute path, and one slash stands for the project's folder.
  const glob = within.startsWith("//") ? within.slice(1) : `**/${within.replace(/^([~.]|\*\*)?\//, "")}`;
  return rule("path", "glob", glob.replace(/\/$/, "/**"));
}
