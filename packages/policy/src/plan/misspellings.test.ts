import { describe, expect, it } from "vitest";
import { dryRun } from "../dry-run.ts";
import { createPolicy, withChanges } from "../state.ts";
import { match } from "../testing/match-table.ts";
import { meantRule } from "./action-spelling.ts";
import { makePlan } from "./plan.ts";
import { problemOfPattern, problemsWithin } from "./problems.ts";

const agent = (definition) => ({ kind: "agent", name: "a", definition });
const rule = (kind, pattern) => ({ action: "x", where: { x: { [kind]: [pattern] } } });
const problemOf = (ban) => problemsWithin([agent({ deny: [ban] })])[0];

it("does not advise a wildcard for a task's var within a glob, which would cover every user's folder", () => {
  expect(problemOf(rule("glob", "/srv/$\x7btask.user}/**")).fix).toMatch("put the whole folder in a var");
});

describe("a ban that would miss what its author means", () => {
  it.each([
    ["glob", "/home/u/secrets/", "/home/u/secrets/a/b"],
    ["glob", "**/node_modules/", "/a/node_modules/b"],
    ["glob", "/home/$USER/**", "/home/u/a"],
    ["glob", "/home/$\x7bUSER}/.ssh/**", "/home/u/.ssh/id"],
    ["glob", "/home/$USER/", "/home/u/a"],
    ["glob", "/Users/%USERNAME%/**", "/Users/u/a"],
    ["glob", "/home/{user}/**", "/home/u/a"],
    ["glob", "/home/{{ user }}/**", "/home/u/a"],
    ["glob", "/home/<user>/**", "/home/u/a"],
    ["glob", "/srv/**.pem", "/srv/a/b.pem"],
    ["glob", "/srv/secrets**", "/srv/secrets/a/b"],
    ["glob", "**/*.{pem, key}", "/a/b.key"],
    ["glob", "$HOME/x/**", "/home/u/x/a"],
    ["glob", "~/.ssh/", "/home/u/.ssh/id"],
    ["glob", "~bob/.ssh/**", "/home/bob/.ssh/id"],
    ["glob", "%USERPROFILE%\\.ssh\\**", "/home/u/.ssh/id"],
    ["glob", "../secrets/**", "/a/secrets/b"],
    ["glob", "**.env", "/a/b.env"],
    ["glob", "Read(./.env)", "/a/.env"],
    ["glob", "file:///etc/**", "/etc/passwd"],
    ["shell", "curl:*", "curl a.test"],
    ["shell", "git push:*", "git push -f"],
    ["shell", "git push*", "git push -f"],
    ["shell", "curl.*", "curl a.test"],
    ["shell", "curl **", "curl a.test"],
    ["shell", "curl ...", "curl a.test"],
    ["shell", "Bash(curl:*)", "curl a.test"],
  ])("is refused with a spelling that holds: %s %s", (kind, pattern, meant) => {
    const spelling = /"([^"]+)"/.exec(problemOf(rule(kind, pattern)).fix)[1];
    expect(problemOf(rule(kind, spelling))).toBeUndefined();
    expect(match({ [kind]: [spelling] }, meant).answer).toBe("yes");
  });

  it.each([
    ["glob", "/srv/[abc/**", /not closed/],
    ["glob", "/srv/[^/]+", /not closed/],
    ["glob", "/srv/{a,b/**", /brace/],
    ["glob", "/srv/[z-a]", /backwards/],
    ["glob", "/srv/@(a|b)/**", /extended glob/],
    ["glob", "/srv/.*\\.pem$", /regular expression/],
    ["glob", "/srv\\secrets\\**", /backslash/],
    ["glob", "/~/.ssh/**", /home folder/],
    ["glob", "/a/**,/b/**", /several/],
    ["glob", "/a/** /b/**", /several/],
    ["glob", "/a\u200b/**", /invisible/],
    ["glob", "!**/x", /cannot be negated/],
    ["glob", "$HOME/**", /from its first/],
    ["host", "$API_HOST", /no host has/],
    ["host", "!a.test", /no host has/],
    ["host", "{tenant}.a.test", /no host has/],
    ["host", "192.168.1", /part of an address/],
    ["shell", "cat *.env", /only for itself/],
    ["shell", "git {push,pull} *", /only for itself/],
    ["shell", "^curl *", /program/],
  ])("is refused with its cause: %s %s", (kind, pattern, advice) => {
    const { cause, fix } = problemOf(rule(kind, pattern));
    expect(`${cause} ${fix}`).toMatch(advice);
  });

  it.each([
    ["mcp__db__drop", "mcp:db:drop"],
    ["mcp__db", "mcp:db:*"],
    ["mcp__db__*", "mcp:db:*"],
    ["mcp__*", "mcp:*"],
    ["tool:mcp__db__drop", "mcp:db:drop"],
    ["mcp:db", "mcp:db:*"],
    ["Bash", "exec:shell"],
    ["tool:Edit", "fs:write"],
    ["WebSearch", "tool:WebSearch"],
    ["fs:", "fs:*"],
    ["fs:.*", "fs:*"],
  ])("is refused when it names the action %s", (pattern, meant) => {
    const [, spelling, literal] = /"(.+?)".*"(.+?)"/.exec(problemOf(pattern).fix);
    expect(spelling).toBe(meant);
    expect(problemOfPattern("escalate", pattern)).toBeDefined();
    expect([problemOfPattern("allow", pattern), problemOf(meant)]).toEqual([undefined, undefined]);
    if (!/:(\.\*)?$/.test(pattern)) expect(problemOf(literal)).toBeUndefined();
  });

  it("is refused when its regular expression holds a backspace", () => {
    const when = (pattern) => problemOf({ action: "x", when: `args.x.matches(${pattern})` })?.cause;
    expect(when(String.raw`"\bcurl\b"`)).toMatch(/backspace/);
    expect([when(String.raw`r"\bcurl\b"`), when(String.raw`"\\bcurl\\b"`)]).toEqual([undefined, undefined]);
  });
});

it.each([
  ["glob", "/", "/"],
  ["glob", "//etc/**", "/etc/passwd"],
  ["glob", "/a/**/", "/a/b"],
  ["glob", "/app/\\$id/\\[x\\]/\\{y\\}/(auth)/*", "/app/$id/[x]/{y}/(auth)/a"],
  ["glob", "/a/[[]b[$]c/~$*.{doc,xls}", "/a/[b$c/~$x.doc"],
  ["glob", "{/a,/b}/{1..3}/{x,{y,z}}/a%20b%20c", "/b/2/z/a%20b%20c"],
  ["host", "bücher.test:*", "https://bücher.test"],
  ["shell", "npm run 'test:*'", "npm run 'test:*'"],
  ["shell", "go test ./...", "go test ./..."],
])("accepts %s %s", (kind, pattern, meant) => {
  expect(problemOf(rule(kind, pattern))).toBeUndefined();
  expect(match({ [kind]: [pattern] }, meant).answer).toBe("yes");
});

it.each(["rm -rf /*", "rm -rf ~", "rm -rf $HOME"])("accepts a ban on the very words %s", (line) => {
  expect(problemOf(rule("shell", line))).toBeUndefined();
  expect(match({ shell: [line] }, line).answer).toBe("maybe");
});

it("judges a stored misspelling to the letter, and names it when the same policy is planned again", () => {
  const definitions = [
    agent({ allow: [rule("glob", "/srv/"), rule("glob", "/tmp/**")], deny: [rule("glob", "/tmp/$USER/**")] }),
    { kind: "tool", name: "x", definition: [{ tier: 0, reversible: true }] },
  ];
  const policy = withChanges(createPolicy(), definitions);
  const code = (x) => dryRun(policy, { agent: "a", action: "x", args: { x }, nowMs: 0 }).code;
  expect(["/srv", "/srv/a", "/tmp/u/a", "/tmp/$USER/a"].map(code)).toEqual([
    "granted",
    "not_granted",
    "granted",
    "explicit_deny",
  ]);
  const { problems } = makePlan(policy, { definitions }, 0).plan;
  expect(problems.map(({ path }) => path.join("."))).toEqual(["allow.0.where.x", "deny.0.where.x"]);
});

it.each([
  ["Bash(curl:*)", 'command: { shell: ["curl *"] }'],
  ["Read(//etc/**)", 'path: { glob: ["/etc/**"] }'],
  ["Edit(~/.ssh/)", 'path: { glob: ["**/.ssh/**"] }'],
  ["WebFetch(domain:a.test)", 'url: { host: ["a.test"] }'],
])("spells Claude Code's rule %s", (text, spelling) => {
  expect(meantRule(text)).toContain(spelling);
});
