import { expect, it } from "vitest";
import { filesOf } from "./files.ts";

const files = (line) => filesOf(line, { cwd: "/p", home: "/h" });

it.each([
  ["grep -rn x", { searched: ["/p"] }],
  ["grep x a; ls -R; git status", { searched: [], read: ["/p/a"], written: [] }],
  ["rg -g .env x src ~/b", { searched: ["/p/src", "/h/b"], filters: ["/p/src/.env", "/h/b/.env"] }],
  ["ls | rg x", { searched: [] }],
  ["find src -type f | sort | xargs cat", { searched: ["/p/src"] }],
  ["find . -name '*.ts' -exec grep x {} +", { searched: ["/p"] }],
  ["cd a && echo > b", { written: ["/p/a/b"] }],
  ["cd a; echo > b", { written: ["/p/a/b", "/p/b"] }],
  ["(cd a); f=~/c; sed -i '' s/a/b/ $f ../d", { written: ["/h/c", "/d"] }],
  ['for f in a *.md; do rm "$f"; done', { written: ["/p/a", "/p/*.md"] }],
  ["cp /tmp/settings.json .claude", { written: ["/p/.claude", "/p/.claude/settings.json"] }],
  ["touch {a,b}.txt; sh -c 'touch a.txt'", { written: ["/p/a.txt", "/p/b.txt"] }],
  ["git -C a show HEAD:b", { read: ["/p/a/HEAD:b", "/p/a/b"] }],
  ["git commit -m 'edit .claude/settings.json'; ls .claude", { written: [], mentioned: [] }],
])("knows the files of %s", (line, expected) => {
  expect(files(line)).toMatchObject({ ...expected, complete: true });
});

it.each([
  "unheard a",
  "sort --unheard a",
  "cat $(cat a)",
  "echo a | xargs cat",
  "sed 'w a' b",
  "sed 's/[/]/x/w a' b",
  "awk '{ print > \"a\" }'",
  "while true; do cat a; cd b; done",
  "f=a; true && f=b; cat $f",
  "source a; cat b",
  "cat .*/a",
  "cat 'a",
  "a;".repeat(2 ** 19),
])("does not claim to know all the files of line %#", (line) => {
  expect(files(line).complete).toBe(false);
});
