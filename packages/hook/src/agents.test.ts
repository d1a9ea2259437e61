import { expect, it } from "vitest";
import { CODING_AGENTS } from "./agents.ts";

const cwd = "/absent/app";
const patch =
  "*** Begin Patch\n*** Update File: a\n*** Move to: ../b\n+*** Add File: no\n \t*** Delete File: /c \n*** End Patch";

it.each([
  ["codex", "Bash", { command: "ls" }, "exec:shell", { command: "ls", cwd }],
  ["codex", "apply_patch", { command: patch }, "fs:write", { patch, path: [`${cwd}/a`, "/absent/b", "/c"] }],
  ["codex", "view_image", { path: "a.png" }, "fs:read", { path: `${cwd}/a.png` }],
  ["codex", "mcp__mail__send", { to: "a" }, "mcp:mail:send", { to: "a" }],
  [
    "gemini",
    "run_shell_command",
    { command: "ls", dir_path: "web", description: "List" },
    "exec:shell",
    { command: "ls", dir_path: "web", cwd: `${cwd}/web` },
  ],
  ["gemini", "replace", { file_path: "a", new_string: "b" }, "fs:write", { path: `${cwd}/a`, new_string: "b" }],
  [
    "gemini",
    "read_many_files",
    { include: ["src/*.ts", ".env"] },
    "fs:read",
    { include: ["src/*.ts", ".env"], path: [`${cwd}/src`, `${cwd}/.env`] },
  ],
  [
    "gemini",
    "web_fetch",
    { prompt: "Compare https://a.test and http://b.test" },
    "http:get",
    { url: ["https://a.test", "http://b.test"] },
  ],
  ["gemini", "write_todos", {}, "tool:TodoWrite", {}],
  ["cursor", "Shell", { command: "ls", cwd: "", timeout: 5 }, "exec:shell", { command: "ls", cwd }],
  ["cursor", "Delete", { file_path: "a" }, "fs:write", { path: `${cwd}/a` }],
  ["cursor", "MCP:send", {}, "mcp:cursor:send", {}],
])("maps %s's %s", (name, tool_name, tool_input, action, args) => {
  const agent = CODING_AGENTS[name];
  const place = name === "cursor" ? { cwd: "", workspace_roots: [cwd] } : { cwd };
  const event = agent.read({ tool_name, tool_input, permission_mode: "default", ...place }, {});
  expect(agent.toCall(event)).toEqual(expect.objectContaining({ action, args }));
  expect(event.canAsk).toBe(false);
});

it("refuses a patch that names no file", () => {
  const { read, toCall } = CODING_AGENTS.codex;
  expect(() => toCall(read({ tool_name: "apply_patch", tool_input: { command: "x" }, cwd }, {}))).toThrow("no path");
});
