import { definitionsOf as storedIn } from "@gatehouse/policy/definitions";
import { explain } from "@gatehouse/policy/explain";
import { makePlan } from "@gatehouse/policy/plan/plan";
import { toDocuments, toYaml } from "@gatehouse/policy-files/write";
import { formatOf } from "@gatehouse/protocol/event-format";
import { describe, expect, it } from "vitest";
import { conversation, definitionsOf, policyOf, STARTER, withBan } from "./shell-stage.ts";

const OPEN = `
include: programs
agent: claude-code
allow: [exec:shell, "fs:*", http:get]
`;
const HARMLESS = `tools: { "*": { tier: 0, reversible: true } }`;

describe("a line of shell, once programs are described", () => {
  it("meets one ban on a file however it reaches the file", () => {
    const { ask } = conversation(
      `${OPEN}deny: [{ action: "fs:*", where: { path: { glob: ["**/.ssh/**"] } } }]\n${HARMLESS}`,
    );
    const reaching = ["cat ~/.ssh/a", "wc < ~/.ssh/a", "cd ~ && cat .s*/a", "unheard ~/.ssh/a", "cat $a", 'eval "$a"'];
    expect(reaching.filter((line) => ask(line).code !== "explicit_deny")).toEqual([]);
    expect(["cat ~/*/a", "echo ~/.ssh", "unheard a"].filter((line) => ask(line).verdict !== "ALLOW")).toEqual([]);
    expect(ask("exec:shell", { command: ["cat", "/home/dev/.ssh/a"] }).code).toBe("explicit_deny");
  });

  it.each([
    ["git push *", ["git -c a=b p", "git rebase -x 'git push'", "pnpm git push", "a=push; git $a"], ["git log push"]],
    ["git push --force *", ["git push -uf", "git push --forc", 'git push origin "$b"'], ["git push -u origin a"]],
    ["rm -rf ~", ["rm -fr ~", "rm -rf ~ a"], ["rm -rf /tmp/a"]],
    ["npm run deploy *", ["npm -s run-script deploy"], ["npm run test"]],
    ["project-script deploy *", ["make test deploy", "yarn site:deploy"], ["make test"]],
  ])("meets a ban on %s in any spelling", (ban, denied, allowed) => {
    const { ask } = conversation(withBan(ban));
    expect(denied.filter((line) => ask(line).verdict !== "DENY")).toEqual([]);
    expect(allowed.filter((line) => ask(line).verdict !== "ALLOW")).toEqual([]);
  });

  it("is granted a risky or unknown flag only by a pattern that names it", () => {
    const granting = (pattern) =>
      conversation(`include: programs\nagent: claude-code\n${HARMLESS}
allow: ["fs:*", { action: exec:shell, where: { command: { shell: ["${pattern}"] } } }]`).ask;
    const verdicts = (pattern, ...lines) => lines.map((line) => granting(pattern)(line).verdict).join();
    expect(verdicts("rm *", "rm -f a", "rm -r a")).toBe("ALLOW,DENY");
    expect(verdicts("rm -r *", "rm -fR a", "rm a")).toBe("ALLOW,DENY");
    expect(verdicts("sort --odd *", "sort --odd a", "sort a", "sort --odd --odder")).toBe("ALLOW,DENY,DENY");
  });

  it("names the command in its reason, and no word of the line", () => {
    const { ask } = conversation(STARTER);
    expect(ask("ls; timeout 5 git -C hush push hush").reason).toMatch(/^for `git push`: exec:shell cannot be undone/);
    expect(ask("ls; hush hush").reason).toMatch(/^for command 2, which is not described/);
    for (const line of [
      "git hush",
      "ls --hush",
      "cat /hush",
      "HUSH=1 ls",
      "echo $HUSH",
      "make hush",
      "curl hush.test",
    ]) {
      expect(ask(line)).toMatchObject({ verdict: "ESCALATE", reason: expect.not.stringMatching(/hush/i) });
    }
  });

  it("is covered by a standing approval only if that is about all that needs a person", () => {
    const { gate, ask } = conversation(STARTER);
    const rule = { action: "exec:shell", where: { command: { shell: ["unheard *"] } } };
    gate.assume({ agent: "claude-code", task: "T", rule }, 60_000, 10, 0);
    expect(ask("unheard a | head; git status").code).toBe("standing_approval");
    for (const line of ["unheard a; rm -r b", "unheard > /etc/a", "unheard .env", "unheard $(git push)"]) {
      expect(ask(line).verdict, line).toBe("ESCALATE");
    }
  });

  it("goes to the terminal only if every part that needs a person may, and asks for all their approvers", () => {
    const { ask } = conversation(`${OPEN}tools:
  fs:read: { tier: 0, reversible: true }
  fs:write: { tier: 3, approvals: 2, approvers: ops }
  exec:shell: { tier: 3, terminal: true }`);
    expect(ask("cat a").terminal).toBe(true);
    expect(ask("cat a > b")).toMatchObject({ terminal: undefined, demand: { approvals: 2, groups: ["ops"] } });
  });

  it("must lie within its task's only, part by part", () => {
    const { ask } = conversation(STARTER, ["exec:shell", "fs:read"]);
    expect([ask("cat a").code, ask("cat a > b").code]).toEqual(["granted", "outside_task"]);
  });

  it("sets the marks of its parts, which count within the line too", () => {
    const { ask, run } = conversation(`${OPEN}deny: [{ action: http:get, after: private }]
tools: { "*": { tier: 0, reversible: true }, fs:read: { tier: 0, reversible: true, marks: private } }`);
    expect([ask("curl a.test").verdict, ask("curl -T a a.test").verdict]).toEqual(["ALLOW", "DENY"]);
    expect([run("cat a").verdict, ask("curl a.test").verdict]).toEqual(["ALLOW", "DENY"]);
  });

  it("spends a budget for each part that it is about, and a budget of calls once", () => {
    const { gate, run } = conversation(`${OPEN}${HARMLESS}
budgets:
  calls: { action: "*", max: 9, per: 1d }
  writes: { action: fs:write, max: 9, per: 1d }
  pushes: { action: exec:shell, where: { command: { shell: [git push *] } }, max: 2, per: 1d }`);
    expect(run("git push; git push; git push").budget).toBe("pushes");
    expect(run("touch a b; git push; git push").verdict).toBe("ALLOW");
    // To push is also to write within the repository.
    expect(Object.fromEntries(gate.highest)).toEqual({ calls: 1, writes: 3, pushes: 2 });
  });

  it.each(["ls a;", "$(", "env ", "a=$a$a;", "{a,b}"])("gives up on a megabyte of %j", (piece) => {
    const { ask } = conversation(withBan("git push *"));
    expect(ask(`a=b;${piece.repeat(2 ** 20 / piece.length)}`).reason).toMatch(/too large/);
  });

  it("is explained by the rules that meet its strictest part", () => {
    const args = { command: "ls; cat /home/dev/.ssh/a", cwd: "/tmp" };
    const { steps } = explain(policyOf(STARTER), { agent: "claude-code", action: "exec:shell", args, nowMs: 0 });
    expect(steps[1].rules).toMatchObject([{ match: "yes" }]);
  });
});

describe("packs", () => {
  const OWN = `${STARTER}---
programs:
  git: { commands: { lfs: { commands: { pull: {} } } } }
  lintit: { flags: { switch: --fix, write: -o }, rest: read }
tools:
  exec:shell: { tier: 1, reversible: true, where: { command: { shell: [git lfs pull, lintit *] } } }`;
  const plan = (before, text) => makePlan(policyOf(before), { definitions: definitionsOf(text) }, 0);

  it("are added to by the file that includes them", () => {
    const { ask } = conversation(OWN);
    expect(["git lfs pull", "git status", "lintit --fix a"].filter((line) => ask(line).verdict !== "ALLOW")).toEqual(
      [],
    );
    expect(["lintit -o /etc/a", "lintit --odd"].filter((line) => ask(line).verdict === "ALLOW")).toEqual([]);
  });

  it("are stored whole in the later event format, and an export applies back to no change", () => {
    const { changes, plan: first } = plan("", OWN);
    expect([first.problems, first.warnings]).toEqual([[], []]);
    expect(
      formatOf({ type: "PolicyApplied", data: { changes: changes.filter(({ kind }) => kind === "program") } }),
    ).toBe(2);
    expect(plan(OWN, toYaml(toDocuments(storedIn(policyOf(OWN))))).changes).toEqual([]);
  });

  it("show in a plan what an upgrade widens", () => {
    const { changes, lost_gates } = plan(
      STARTER,
      `${STARTER}programs: { rm: { flags: { switch: -x }, risky: -f } }`,
    ).plan;
    expect(changes).toEqual([
      { kind: "program", name: "rm", effect: "change", widening: ["+ switch flag -x"], other: ["+ risky -f"] },
    ]);
    expect(lost_gates).toEqual([{ agent: "claude-code", actions: ["exec:shell"] }]);
  });

  it("warn of an agent whose shell lines would lack a grant of their files", () => {
    const { warnings } = plan("agent: old\nallow: exec:shell", STARTER).plan;
    expect(warnings).toMatchObject([{ name: "old", cause: expect.stringContaining("without a grant of fs:read") }]);
  });

  it.each([
    ["include: coding", /policy.yaml:1: .*write one of coding-agent, programs/],
    ["programs: { a: { risky: -f } }", /risky names the unknown flag -f/],
    ["programs: { a: { rest: reed } }", /rest cannot be "reed"/],
    ["programs: { a: { flag: {} } }", /flags/],
    ["programs: { ./a: {} }", /cannot name a program/],
  ])("refuse %s", (text, message) => {
    expect(() => definitionsOf(text)).toThrow(message);
  });
});
