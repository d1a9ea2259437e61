import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, relative } from "node:path";
import { afterAll, expect, it } from "vitest";
import { claudeCode } from "../agents/claude-code.ts";
import { reachOf } from "../reach.ts";
import { pathTest } from "./glob.ts";
import { walk } from "./walk.ts";

const root = realpathSync(mkdtempSync(`${tmpdir()}/walk-`));
const cwd = `${root}/app`;
const FILES = ".env .hidden/a.ts a.ts key.pem src/b.ts src/.env src/c.md src/gen/d.ts node_modules/x/e.js .git/config";
for (const file of [...FILES.split(" "), "../outside/f.ts"]) {
  mkdirSync(dirname(`${cwd}/${file}`), { recursive: true });
  writeFileSync(`${cwd}/${file}`, "needle");
}
writeFileSync(`${cwd}/.gitignore`, "# needle\n/.env\nnode_modules/\n*.pem\n");
writeFileSync(`${cwd}/src/.gitignore`, "# needle\ngen/**\n");
symlinkSync("../outside", `${cwd}/link`);
afterAll(() => rmSync(root, { recursive: true }));

const reach = (tool_name, tool_input) =>
  reachOf(claudeCode.toCall(claudeCode.read({ tool_name, tool_input, cwd }, {})), cwd);
const reached = async (...call) =>
  (await reach(...call)).searches
    .flatMap((search) => walk(search, cwd, Infinity).files)
    .map((file) => relative(cwd, file))
    .sort();
const has = (program) => !spawnSync(program, ["--version"]).error;

const LINES = [
  "grep -rl needle .",
  "grep -Rl needle",
  "grep -rl needle src --include=*.ts",
  "grep -rl needle . --include='*.ts' --include='*.md' --exclude-dir=gen",
  "grep -rl needle . --exclude=.env --exclude-dir={node_modules,.git}",
  "grep -rl needle . --exclude=a.ts --include='*.md'",
  "grep -rl needle . --exclude-dir='{src,.git}'",
  "find . -name '*.ts' -o -name '*.md' | xargs grep -l needle",
  "find . -name '*.js' -not -path '*/node_modules/*' -exec grep -l needle {} +",
  "rg -l needle .",
  "rg -l --hidden needle . -g '!.git'",
  "rg -l needle . -g '*.{pem,md}'",
  "rg -l needle . -g '!.env' -g '*'",
  "rg -l needle . -t ts",
  "rg -l -uu needle .",
  "rg -l needle node_modules",
];

// These lines only list files of the temporary folder, so the real programs can say what is right.
for (const command of LINES) {
  it.runIf(has(command.split(" ")[0]))(`foresees the files that ${command} reads`, async () => {
    const env = { PATH: process.env.PATH, HOME: root };
    const printed = spawnSync("bash", ["-c", command], { cwd, env, encoding: "utf8" })
      .stdout.split("\n")
      .filter(Boolean);
    const files = printed.map((file) => relative(cwd, realpathSync(`${cwd}/${file}`)));
    expect(await reached("Bash", { command })).toEqual(files.sort());
  });
}

it("takes the search tool to read hidden files, and ignored ones only by name", async () => {
  expect(await reached("Grep", { pattern: "x", path: "src" })).toEqual([
    "src/.env",
    "src/.gitignore",
    "src/b.ts",
    "src/c.md",
  ]);
  expect(await reached("Grep", { pattern: "x", glob: ".env,*.{pem,md}" })).toEqual([
    ".env",
    "key.pem",
    "src/.env",
    "src/c.md",
  ]);
});

it("finds what a wildcard or a link leads to", async () => {
  expect((await reach("Bash", { command: "cat a.ts *.pem > link/f.ts" })).unnamed).toEqual({
    "fs:read": [`${cwd}/key.pem`],
    "fs:write": [`${root}/outside/f.ts`],
  });
});

it("says when the time ran out", () => {
  expect(walk({ root: cwd }, cwd, 0)).toEqual({ files: [], whole: false });
});

it("matches a glob that would keep a regular expression busy", () => {
  expect(pathTest(`${"**/".repeat(50)}${"*a".repeat(100)}b`)([..."a".repeat(50), "a".repeat(255)])).toBe(false);
});
