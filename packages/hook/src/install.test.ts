import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { afterAll, expect, it } from "vitest";
import { install } from "./install.ts";

const folder = mkdtempSync(`${tmpdir()}/install-`);
const settingsFile = `${folder}/it's $(here).json`;
afterAll(() => rmSync(folder, { recursive: true }));

function installInto(text, more = {}) {
  writeFileSync(settingsFile, text);
  install({
    runtime: "claude-code",
    managed: false,
    settingsFile,
    program: ["/absent/gatehouse"],
    env: {},
    waitSeconds: 30,
    ...more,
  });
  return readFileSync(settingsFile, "utf8");
}
const run = (text) =>
  spawnSync("sh", ["-c", JSON.parse(text).hooks.PreToolUse.at(-1).hooks[0].command], { encoding: "utf8" });

const theirs = { matcher: "Bash", hooks: [{ type: "command", command: "./check.sh" }] };
const settings = {
  model: "é",
  disableSkillShellExecution: false,
  hooks: { Stop: [theirs], PreToolUse: [theirs] },
  permissions: { deny: ["WebFetch"] },
};

it("keeps the rest of the file, in its order, and replaces only its own earlier hook", () => {
  const once = installInto(JSON.stringify(settings, null, 2));
  const { hooks, ...rest } = JSON.parse(once);
  expect(Object.keys(JSON.parse(once))).toEqual(Object.keys(settings));
  expect({ ...rest, hooks: { Stop: hooks.Stop, PreToolUse: hooks.PreToolUse.slice(0, -1) } }).toEqual(settings);
  expect(installInto(installInto(once, { waitSeconds: 5 }))).toBe(once);
});

it("reads a file as Windows saves it, and keeps its line ends and indent", () => {
  const clean = installInto(JSON.stringify(settings, null, "\t"));
  expect(clean).toContain('\n\t"model"');
  const windows = (text) => text.replaceAll("\n", "\r\n");
  expect(installInto(`\ufeff${windows(JSON.stringify(settings, null, "\t"))}`)).toBe(windows(clean));
});

it("blocks when the program cannot start, and outwaits the hook", () => {
  const text = installInto("");
  expect(run(text).status).toBe(2);
  expect(JSON.parse(text).hooks.PreToolUse).toMatchObject([
    { matcher: "*", hooks: [{ onFailure: "block", timeout: 60 }] },
  ]);
});

it.each([
  ["codex", (hooks) => hooks.PreToolUse[0].hooks[0], { timeout: 60 }],
  ["gemini", (hooks) => hooks.BeforeTool[0].hooks[0], { timeout: 60_000 }],
  ["cursor", (hooks) => hooks.preToolUse[0], { timeout: 60, failClosed: true }],
])("for %s, installs once, and blocks with a message when the program dies silently", (runtime, hookOf, expected) => {
  const options = { runtime, program: ["sh", "-c", "exit 1"] };
  const text = installInto("", options);
  expect(installInto(text, options)).toBe(text);
  const hook = hookOf(JSON.parse(text).hooks);
  expect(hook).toMatchObject(expected);
  const { status, stderr } = spawnSync("sh", ["-c", hook.command], { encoding: "utf8" });
  expect([status, stderr !== "" || hook.failClosed]).toEqual([2, true]);
});

it("in managed settings, shuts out other hooks and the commands inside skills", () => {
  const closed = { allowManagedHooksOnly: true, disableSkillShellExecution: true };
  expect(JSON.parse(installInto(JSON.stringify(settings), { managed: true }))).toMatchObject(closed);
  expect(JSON.parse(installInto("")).allowManagedHooksOnly).toBeUndefined();
});

it("keeps paths as text in the command", () => {
  const program = ["sh", "-c", 'printf "%s\\n" "$NAME" "$@"', "-"];
  const { stdout } = run(installInto("{}", { program, env: { NAME: "a'; b $c" } }));
  expect(stdout.trimEnd().split("\n")).toEqual([
    "a'; b $c",
    "hook",
    "claude-code",
    "--wait",
    "30",
    "--settings",
    settingsFile,
  ]);
});

it.each([
  ['{"a": 1,}', "position 8"],
  ["[]", "the file: "],
  ['{"hooks": {"PreToolUse": {}}}', "hooks.PreToolUse: "],
  ['{"disableAllHooks": true}', "no hook would run"],
])("leaves %s as it is, and says why", (text, message) => {
  expect(() => installInto(text)).toThrow(message);
  expect(readFileSync(settingsFile, "utf8")).toBe(text);
});
