import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { afterAll, expect, it } from "vitest";
import { claudeCode } from "./claude-code.ts";

const root = realpathSync(mkdtempSync(`${tmpdir()}/vocabulary-`));
const cwd = `${root}/project`;
mkdirSync(cwd);
mkdirSync(`${root}/outside/deep`, { recursive: true });
symlinkSync("../outside/deep", `${cwd}/link`);
symlinkSync(`${root}/outside/new`, `${cwd}/dangling`);
symlinkSync("loop", `${cwd}/loop`);
afterAll(() => rmSync(root, { recursive: true }));

const call = (tool_name, tool_input, more = {}) =>
  claudeCode.toCall(claudeCode.read({ tool_name, tool_input, cwd, ...more }, {}));

it.each([
  ["Bash", { command: "ls", description: "List", timeout: 9 }, "exec:shell", { command: "ls", cwd }],
  ["Monitor", { command: "tail -f a" }, "exec:shell", { command: "tail -f a", cwd }],
  ["Monitor", { ws: { url: "ws://a" } }, "tool:Monitor", { ws: { url: "ws://a" } }],
  ["PowerShell", { command: "ls" }, "tool:PowerShell", { command: "ls" }],
  ["Read", { file_path: "src/../a.ts", limit: 5 }, "fs:read", { path: `${cwd}/a.ts`, limit: 5 }],
  ["Write", { file_path: "a", content: "x", path: "/other" }, "fs:write", { path: `${cwd}/a`, content: "x" }],
  ["Edit", { file_path: `${cwd}//a`, new_string: "x" }, "fs:write", { path: `${cwd}/a`, new_string: "x" }],
  ["NotebookEdit", { notebook_path: "n.ipynb" }, "fs:write", { path: `${cwd}/n.ipynb` }],
  ["Grep", { pattern: "x" }, "fs:read", { path: cwd, pattern: "x" }],
  ["WebFetch", { url: "https://a.test/", prompt: "Sum up" }, "http:get", { url: "https://a.test/" }],
  ["mcp__files__read__all", { a: 1 }, "mcp:files:read__all", { a: 1 }],
  ["ReadMcpResourceTool", { server: "files", uri: "a://b" }, "mcp:files:resources/read", { uri: "a://b" }],
  ["TodoWrite", { todos: [] }, "tool:TodoWrite", { todos: [] }],
])("maps %s %j", (tool, input, action, args) => {
  expect(call(tool, input)).toEqual(expect.objectContaining({ action, args }));
});

it("tells a server's name from its tool's when Claude Code names the server", () => {
  expect(call("mcp__my__files__read", {}, { mcp_server: { name: "my__files" } }).action).toBe("mcp:my__files:read");
});

it.each([
  ["link/a", [`${cwd}/link/a`, `${root}/outside/deep/a`]],
  ["dangling", [`${cwd}/dangling`, `${root}/outside/new`]],
  ["link/../a", [`${cwd}/a`, `${root}/outside/a`]],
  [" /absent/a", ["/absent/a", `${cwd}/ /absent/a`]],
])("gives every place that %j could be", (file_path, places) => {
  expect(call("Write", { file_path }).args.path).toEqual(places);
});

it("reads ~ as the home folder", () => {
  expect([call("Read", { file_path: "~/absent" }).args.path].flat()).toContain(`${homedir()}/absent`);
});

it.each([
  ["src/**/*.ts", `${cwd}/src`],
  ["*.{ts,js}", cwd],
  ["/absent/*", "/absent"],
  ["../outside/*", `${root}/outside`],
  ["*/../../*", "/"],
  ["{src,/etc}/*", "/"],
])("judges Glob %s by the folder that it can reach", (pattern, path) => {
  expect(call("Glob", { pattern }).args.path).toBe(path);
});

it("throws on a path that it cannot settle", () => {
  expect(() => call("Read", { file_path: "loop" })).toThrow("more than 40 links");
  expect(() => call("Read", { file_path: ["a"] })).toThrow("file_path of Read is no path");
});

it.each([
  ["default", { CLAUDE_CODE_ENTRYPOINT: "cli", CLAUDE_CODE_SESSION_ATTENDED: "1" }, true],
  ["plan", { CLAUDE_CODE_ENTRYPOINT: "claude-vscode" }, true],
  ["default", { CLAUDE_CODE_ENTRYPOINT: "sdk-cli" }, false],
  ["default", { CLAUDE_CODE_ENTRYPOINT: "cli", CLAUDE_CODE_SESSION_ATTENDED: "0" }, false],
  ...["bypassPermissions", "dontAsk", "auto", undefined].map((mode) => [
    mode,
    { CLAUDE_CODE_ENTRYPOINT: "cli" },
    false,
  ]),
])("in the mode %s with %j, can ask: %s", (permission_mode, env, canAsk) => {
  expect(claudeCode.read({ tool_name: "Bash", tool_input: {}, cwd, permission_mode }, env).canAsk).toBe(canAsk);
});

it("leaves an allowed call to plan mode, and still denies there", () => {
  const event = claudeCode.read({ tool_name: "Write", tool_input: {}, cwd, permission_mode: "plan" }, {});
  expect(claudeCode.write({ kind: "allow", reason: "" }, event)).toEqual({});
  expect(claudeCode.write({ kind: "deny", reason: "" }, event).hookSpecificOutput.permissionDecision).toBe("deny");
});

it("reads the files that a prompt attaches, and no other word with an @", () => {
  const prompt = 'Ask @ana or me@link about @../outside/deep, and @"absent file"';
  const event = claudeCode.read({ hook_event_name: "UserPromptSubmit", prompt, cwd }, {});
  expect(claudeCode.toCall(event)).toEqual({ action: "fs:read", args: { path: `${root}/outside/deep` } });
});
