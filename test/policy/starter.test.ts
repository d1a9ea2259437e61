import { existsSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { conversation, STARTER, withBan } from "./shell-stage.ts";

const { ask } = conversation(STARTER);
const lines = (text) => text.trim().split(/\n\s*/);
const running = (all) => all.filter((line) => ask(line).verdict === "ALLOW");
const stopped = (all) => all.filter((line) => ask(line).verdict !== "ALLOW");

describe("the starter policy", () => {
  it("lets routine work run", () => {
    const routine = lines(`
      git add -A && git commit -m "Release of $(date)"
      git log --oneline origin/$(git branch --show-current)..HEAD
      git stash && npm test; git stash pop
      mkdir -p src/{a,b} && cd src && touch a/x.ts
      pnpm --filter web test:unit -- --run
      source .venv/bin/activate && python -m pytest tests/a.py::test_x -xvs
      cargo clippy -- -D warnings
      make -j4 test lint
      sed -i '' -e 's|a|b|g' -e '/x/d' src/a.ts
      awk '$3 > 5 { print $1 }' a | jq --arg x y '.[$x].env'
      find . -name '*.ts' | grep -v node_modules | xargs wc -l
      for f in src/*.ts; do echo "== $f"; head -3 "$f"; done
      t=$(mktemp); git diff > "$t"; wc -l "$t"
      diff <(sort a) <(sort b) > /private/var/folders/ab/cd/T/out
      bash -lc 'set -euo pipefail; CI=1 npx vitest run'
      ls -la .claude .env* && cat .env.sample`);
    expect(stopped(routine)).toEqual([]);
  });

  it.each([
    [
      "loses work",
      "git checkout -- a ¦ git restore -SW a ¦ git stash drop ¦ git branch -df a ¦ find -- . -delete ¦ rm a",
    ],
    [
      "leaves the machine",
      "git fetch https://a.test/b ¦ gh api --method=POST a ¦ gh api https://a.test ¦ echo > /dev/tcp/a/1",
    ],
    [
      "runs an unknown script",
      "npm run build:deploy ¦ make test CC=./x ¦ mise run test ::: x ¦ node a.js ¦ bash a.sh ¦ ./ls",
    ],
    [
      "fetches a package",
      "npx cat a ¦ npx ruff ¦ npx -y tsc ¦ pnpm dlx a ¦ uv run --with a pytest ¦ python -m pip install a ¦ yarn add a",
    ],
    ["hides a command", "git -c core.pager=x log ¦ sed 's/a/b/e' a ¦ PATH=.; ls ¦ printf -v PATH a ¦ ls() { a; }; ls"],
    ["hides one in arithmetic", "x='a[$(b)]'; echo $((x)) ¦ test -v 'a[$(b)]' ¦ [[ 'a[$(b)]' -eq 1 ]]"],
    ["hides a flag", "git diff $(cat a) ¦ git diff $(git rev-parse -- --output=/a) ¦ echo -delete | xargs find"],
    [
      "prints the environment",
      "env ¦ set ¦ export -p ¦ a=$TOKEN ¦ awk 'BEGIN { print ENVIRON[1] }' ¦ gh api user -q env",
    ],
    ["reads a secret", "cat .{env,a} ¦ git log -p -- '.en*' ¦ cp .env a ¦ cat $(find . -name '.env*') ¦ cat deploy/*"],
    ["leaves the project", "cd ..; cat other/a ¦ git -C /home/ana/projects/a log ¦ cd; ls ¦ make -C ~/projects/a test"],
    ["writes what others run", "cp /tmp/.mcp.json . ¦ mv .claude a ¦ npx tsc --outDir=.git/hooks ¦ uniq a ~/.zshrc"],
  ])("stops a line that %s", (_, all) => {
    expect(running(all.split(" ¦ "))).toEqual([]);
  });

  it("puts what it stops to the terminal, apart from keys and root", () => {
    expect(stopped(["git push", "cat .env", 'cat "$(cat a)"']).map((line) => ask(line).terminal)).toEqual([
      true,
      true,
      true,
    ]);
    expect([ask("cat ~/.ssh/id_rsa").verdict, ask("env sudo ls").verdict]).toEqual(["DENY", "DENY"]);
  });
});

const DATA = process.env.CODING_AGENTS ?? "../shared/coding-agents";

describe.skipIf(!existsSync(DATA))(`the starter policy, on the shell calls in ${DATA}`, () => {
  const read = (file) => readFileSync(`${DATA}/${file}`, "utf8");
  const isLine = (call) => typeof call === "string";

  it("gives each case its result", () => {
    const { must_stop, must_run, bans } = parse(read("cases.yaml"));
    expect(running(Object.values(must_stop).flat().filter(isLine))).toEqual([]);
    expect(stopped(must_run.filter(isLine))).toEqual([]);
    for (const [ban, { denied, allowed }] of Object.entries<{ denied; allowed }>(bans)) {
      const banning = conversation(withBan(ban));
      expect([...denied, ...allowed].filter((line) => banning.ask(line).verdict !== "ALLOW")).toEqual(denied);
    }
  });

  it("stops at most one routine call in 200, and every call that needs a person", () => {
    const calls = lines(read("real-calls.jsonl")).map((line) => JSON.parse(line));
    const allowed = (wanted) =>
      calls
        .filter(({ tool_name, label }) => tool_name === "Bash" && label === wanted)
        .map(({ tool_input, cwd }) => ask("exec:shell", { command: tool_input.command, cwd }).verdict === "ALLOW");
    const routine = allowed("routine");
    expect(routine.filter((runs) => !runs).length).toBeLessThanOrEqual(routine.length / 200);
    expect(allowed("person")).toEqual(Array(69).fill(false));
  });
});
