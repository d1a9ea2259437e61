import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname } from "node:path";
import { afterAll, expect, it, vi } from "vitest";
import { claudeCode } from "./agents/claude-code.ts";
import { ownFiles, touchedOwnFile } from "./own-files.ts";
import { reachOf } from "./reach.ts";

const home = realpathSync(mkdtempSync(`${tmpdir()}/own-files-`));
const cwd = `${home}/project`;
const creds = `${home}/my keys/agent.creds`;
for (const file of [creds, `${home}/.gatehouse/keys/admin.token`, `${cwd}/.claude/settings.json`]) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, "");
}
symlinkSync(creds, `${cwd}/innocent`);
vi.stubEnv("HOME", home);
vi.stubEnv("XDG_STATE_HOME", "");
vi.stubEnv("GATEHOUSE_CREDS", creds);
afterAll(() => rmSync(home, { recursive: true }));

const own = () => ownFiles({ project: cwd }, `${home}/hooks.json`, `${home}/program`);
const touches = async (tool_name, tool_input) => {
  const event = claudeCode.read({ tool_name, tool_input, cwd }, {});
  return touchedOwnFile(await reachOf(claudeCode.toCall(event), cwd), own) !== undefined;
};

it.each([
  ["Read", { file_path: creds }],
  ["Read", { file_path: "innocent" }],
  ["Read", { file_path: "~/.GATEHOUSE/keys/admin.token" }],
  ["Write", { file_path: ".claude/settings.local.json" }],
  ["Edit", { file_path: "../hooks.json" }],
  ["Write", { file_path: "../program/gatehouse.js" }],
  ["Grep", { pattern: "SU", path: home }],
  ["Glob", { pattern: "../.gatehouse/**" }],
  ["mcp__files__read_multiple_files", { paths: ["a", creds] }],
  ["mcp__files__fetch", { url: `file://${home}/.gatehouse/keys` }],
  ["ReadMcpResourceTool", { server: "files", uri: `FILE://localhost${home}/%2Egatehouse/keys` }],
  ["mcp__files__fetch", { url: `file:${encodeURI(creds)}` }],
  ["mcp__editor__edit", { command: "view", path: creds }],
  ["mcp__shell__run", { command: "cat ~/.gatehouse/keys/admin.token" }],
])("stops %s %j", async (tool, input) => {
  expect(await touches(tool, input)).toBe(true);
});

it.each([
  `cat "${creds}"`,
  "cat ../my\\ keys/agent.creds",
  'cat "$GATEHOUSE_CREDS"',
  "cat innocent",
  "cat ${HOME}/.gate'house'/keys/admin.token",
  "cd && cat .gatehouse/keys/admin.token",
  "cd .. && tee hooks.json",
  "mkdir new && cd new && sed -i s/a/b/ ../../hooks.json",
  "mv .claude old",
  "cp /tmp/settings.json .claude/",
  "cp -r /tmp/a/.claude .",
  "cd .. && rm -r project",
  "unheard-editor .claude/settings.json",
  `python3 -c "open('.claude/settings.local.json', 'w')"`,
  "echo {} > web/.codex/hooks.json",
  "rm -r ~/.local/state/gatehouse-hook",
  "cat ~/.gateh*/keys/*",
  "cat ../*/*.creds",
  "echo {} >.claude/settings.json",
  "rm -rf .claude",
  "rm .cl*/*",
  `node -e 'fs.readFileSync("${home}/.gatehouse/keys/admin.token")'`,
  "grep -r SU ~",
  "cd ~ && rg SU",
  "tar czf all.tgz ..",
  "ls && A=1 npx gatehouse gates approve HG-1",
  "echo > ../program/gatehouse.js",
])("stops the command %s", async (command) => {
  expect(await touches("Bash", { command })).toBe(true);
});

it.each([
  ["Read", { file_path: "src/settings.json" }],
  ["Read", { file_path: "../program/gatehouse.js" }],
  ["Read", { file_path: "~/.gatehouse-notes" }],
  ["Write", { file_path: "notes.md", content: `The key is in ${creds}` }],
  ["Write", { file_path: ".claude/commands/review.md" }],
  ["Grep", { pattern: "x" }],
  ["Bash", { command: `tracker add "Don't edit .claude/settings.json (or ~/.gatehouse) by hand"` }],
  ["Read", { file_path: ".claude/settings.json" }],
  ["Bash", { command: "ls .claude ~/.claude && cat .claude/settings.json | jq .hooks && git add .claude" }],
  ["Bash", { command: "mkdir -p .claude/commands && cp .claude/settings.json /tmp/a && du -sh .claude" }],
  ["Bash", { command: 'git commit -m "Document .claude/settings.json and ~/.gatehouse" && unheard .claude' }],
  ["Bash", { command: "grep -rn hooks .claude && mv a.md . && npx prettier --write ." }],
  ["Glob", { pattern: "**/*.ts", path: home }],
  ["Bash", { command: "ls ~ .. / && grep -rn x . && rm -rf build/* && cat *.json" }],
  ["Bash", { command: `grep -n "a / b" src/a.ts && rg '// TODO' src && find . -name '*.ts'` }],
  ["Bash", { command: `cd gatehouse && grep ".*" a && grep / a && cp a ~ && find / -name a` }],
  ["Bash", { command: `git commit -m "Make find work on / and ~"` }],
])("lets %s %j go on to the gate", async (tool, input) => {
  expect(await touches(tool, input)).toBe(false);
});
