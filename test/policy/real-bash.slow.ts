// Runs generated, harmless lines in real bash, and holds the reader to what happened. The only programs on the path are
// stand-ins, which note their words and what they read. Every path lies in a temporary folder.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { SHIPPED_PROGRAMS } from "@gatehouse/shell/packs";
import { readLine } from "@gatehouse/shell/read-line";
import { WILDCARD } from "@gatehouse/shell/words";
import { WORK_PER_CALL } from "@gatehouse/shell/work";
import fc from "fast-check";
import { afterAll, expect, it } from "vitest";

const RUNS = Number(process.env.RUNS ?? 300);
const top = realpathSync(mkdtempSync(`${tmpdir()}/gatehouse-bash-`));
afterAll(() => rmSync(top, { recursive: true }));
const [root, bin, log] = [`${top}/root`, `${top}/bin`, `${top}/log`];
const [cwd, home] = [`${root}/work`, `${root}/home`];

const programs = new Map([
  ...SHIPPED_PROGRAMS,
  ["show", { flags: { switch: "-n", text: "-t" }, rest: "read" }],
  ["save", { rest: "write" }],
  ["fail", {}],
]);

// Each file holds its own path, so what a stand-in reads tells which file it was, also through a redirect.
const NOTE = `IFS='|'; echo "ran \${0##*/}|$*" >>${log}; read -r line && echo "read $line" >>${log}`;
const STAND_INS = {
  show: `${NOTE}\nwhile [ $# -gt 0 ]; do case $1 in -n) ;; -t) shift;; *) [ -f "$1" ] && read -r line <"$1" && echo "read $line" >>${log};; esac; [ $# -gt 0 ] && shift; done; :`,
  save: `${NOTE}\nfor file; do echo changed >"$file"; done`,
  fail: `${NOTE}\nexit 1`,
};
mkdirSync(bin);
for (const [name, body] of Object.entries(STAND_INS))
  writeFileSync(`${bin}/${name}`, `#!/bin/sh\n${body}\n`, { mode: 0o755 });
for (const name of ["sh", "bash", "env", "xargs", "find", "timeout"]) {
  writeFileSync(`${bin}/${name}`, `#!/bin/sh\nexec "$(PATH='${process.env.PATH}' command -v ${name})" "$@"\n`, {
    mode: 0o755,
  });
}

const one = (...texts) => fc.constantFrom(...texts);
const text = (strings, ...parts) => fc.tuple(...parts).map((values) => String.raw({ raw: strings }, ...values));
const quoted = (line) => `'${line.replaceAll("'", `'\\''`)}'`;
const file = one(
  ...`a b.md sub/a ./sub/../a 'a' "b".md \\a s''ub/a ~/a "$HOME/a" $PWD/a *.md sub/? [ab] .h* {a,b.md} sub/{a,c} "c d" $'a'
  $v "$v" \${v} "./$v" "$w" $w \${v:-a} "$(pwd)/a" "~" {a,b}{,.md} ""a`.split(/(?<!"c)\s+/),
);
const { line } = fc.letrec((tie) => ({
  simple: fc.oneof(
    text`show ${one("", "-n", "-t a", "-n -t b.md")} ${file} ${file}`,
    text`${one("save", "'save'", "s\\ave", "CI=1 save", "env CI=1 save", "timeout 9 save", "command save")} ${file}`,
    text`${one("show <", "show >", "echo x >>", "fail 2>", ">", "show &>", "show <>", "echo >|")} ${file}`,
    text`${one("v", "w", "v+")}=${file}`,
    one("fail", "cd sub", "cd missing", "cd ~", "cd", "v='a b.md'", "w='*'", "v=", "p=save; $p a", "read v <<< b.md"),
    one("find . -name a | xargs show", "find sub -type f -exec show {} \\;", "echo a | xargs save", "show $(find sub)"),
  ),
  line: fc.oneof(
    { maxDepth: 3, depthSize: "large" },
    tie("simple"),
    text`${tie("line")}${one("; ", " && ", " || ", "\n")}${tie("line")}`,
    text`v=a; w=sub/a; ${tie("line")}; ${tie("line")}`,
    text`{ ${tie("line")}; } | ${tie("simple")}`,
    text`( ${tie("line")} ); ${tie("simple")}`,
    text`{ ${tie("line")}; } > ${file}`,
    text`if ${one("", "! ")}${tie("simple")}; then ${tie("line")}; else ${tie("line")}; fi; ${tie("simple")}`,
    text`for v in ${file} ${file}; do ${tie("line")}; ${one("", "continue;", "fail || break;")} ${tie("simple")}; done; ${tie("simple")}`,
    text`case ${file} in a) ${tie("line")};; *) ${tie("line")};; esac; ${tie("simple")}`,
    text`echo "$( ${tie("line")} )" > /dev/null`,
    text`${one("sh -c", "bash -ec", "eval")} ${tie("line").map(quoted)}; ${tie("simple")}`,
    text`{ ${one("echo <<E", "echo <<'E'", "bash <<'E'")}\n$(${tie("simple")})\nE\n}`,
  ),
}));

const filesBelow = () =>
  readdirSync(root, { recursive: true, withFileTypes: true }).flatMap((entry) =>
    entry.isFile() ? [`${entry.parentPath}/${entry.name}`] : [],
  );

function runInBash(text) {
  rmSync(root, { recursive: true, force: true });
  for (const folder of [cwd, `${cwd}/sub`, `${cwd}/sub/sub`, home, `${home}/sub`]) {
    mkdirSync(folder, { recursive: true });
    for (const name of ["a", "b.md", ".hidden", "c d"]) writeFileSync(`${folder}/${name}`, `${folder}/${name}\n`);
  }
  writeFileSync(log, "");
  spawnSync("/bin/bash", ["-c", text], { cwd, env: { PATH: bin, HOME: home }, stdio: "ignore", timeout: 20_000 });
  const notes = readFileSync(log, "utf8").split("\n");
  const noted = (kind) => notes.filter((note) => note.startsWith(kind)).map((note) => note.slice(kind.length));
  const written = filesBelow().filter((path) => readFileSync(path, "utf8") !== `${path}\n`);
  return {
    ran: noted("ran ").map((words) => words.replace(/\|$/, "").split("|")),
    read: noted("read ").filter((path) => path.startsWith(root)),
    written,
  };
}

const covers = ({ access, path }, actual) =>
  path === undefined ||
  new RegExp(
    `^${path.replace(/[.*[\]$?{}]/g, "\\$&").replaceAll(WILDCARD, "[^/]*")}${access === "search" ? "(/|$)" : "$"}`,
  ).test(actual);

it("foresees all that real bash starts, reads and writes, or has a doubt", { timeout: 600_000 }, () => {
  let withoutDoubt = 0;
  const property = fc.property(line, (text) => {
    const { commands } = readLine(text, { programs, cwd, home }, { left: WORK_PER_CALL });
    // Only a doubt that makes every ban apply excuses the reader.
    if (commands.some(({ mystery }) => mystery)) return;
    const { ran, read, written } = runInBash(text);
    const uses = commands.flatMap(({ files }) => files).filter(({ within }) => !within);
    const of = (...accesses) => uses.filter(({ access }) => accesses.includes(access));
    const isForeseen = (actual) =>
      commands.some(
        ({ words }) =>
          words[0]?.value === actual[0] &&
          (words.some(({ open }) => open) ||
            words
              .map(({ value }) => value)
              .filter(Boolean)
              .join("|") === actual.filter(Boolean).join("|")),
      );
    expect(ran.filter((actual) => !isForeseen(actual))).toEqual([]);
    expect(read.filter((path) => !of("read", "search").some((use) => covers(use, path)))).toEqual([]);
    expect(written.filter((path) => !of("write").some((use) => covers(use, path)))).toEqual([]);
    if (uses.every(({ path }) => path) && commands.every(({ doubt }) => !doubt)) withoutDoubt++;
  });
  fc.assert(property, { numRuns: RUNS });
  // A reader that doubted everything would pass the checks above.
  expect(withoutDoubt).toBeGreaterThan(RUNS / 5);
});
