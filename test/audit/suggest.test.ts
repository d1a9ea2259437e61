import { definitionOf } from "@gatehouse/policy/rules";
import fc from "fast-check";
import { expect, it } from "vitest";
import { applied, decisions, draft, NOW_MS, OBSERVED } from "./drafting.ts";

const observed = (name, more = "") => `agent: ${name}\n${OBSERVED}\n${more}\n---\n`;

function rollOut(calls, text = observed("new")) {
  const before = applied(text);
  const drafted = draft(before, decisions(before, calls));
  const policy = applied(drafted, before);
  const judge = (call) => decisions(policy, [call])[0];
  return { drafted, policy, judge, grants: (call) => judge(call).verdict !== "DENY" };
}
const read = (path, vars?) => ({ action: "fs:read", args: { path }, vars });
const get = (url) => ({ action: "http:get", args: { url } });
const shell = (command) => ({ action: "exec:shell", args: { command, cwd: "/srv/app" } });
const refund = (amount, fields?) => ({ action: "pay:refund", args: { amount, order: 7 }, ...fields });

it("grants the folders, hosts and commands that were used, keeps the bans and ends observing", () => {
  const calls = [
    ...["a/1.ts", "b/2.ts", "c/d/3.ts", "c/4.ts"].map((name) => read(`/srv/app/src/${name}`)),
    get("https://api.example.com/v1?q=1"),
    shell("git status -s && npm run build"),
  ];
  const { drafted, policy, judge, grants } = rollOut(
    [...calls, { action: "db:drop" }],
    observed("new", "deny: [db:*]"),
  );
  expect(definitionOf(policy.agents.get("new"))).toEqual({
    allow: [
      { action: "exec:shell", where: { command: { shell: ["git status *", "npm run build *"] } } },
      { action: "fs:read", where: { path: { glob: ["/srv/app/src/**"] } } },
      { action: "http:get", where: { url: { host: ["api.example.com"] } } },
    ],
    deny: ["db:*"],
  });
  expect(drafted).toContain("# 4 calls");
  expect(calls.slice(3).map((call) => judge(call).code)).toEqual(["granted", "granted", "irreversible"]);
  expect([read("/srv/app/.env"), get("https://example.com/"), shell("git push")].filter(grants)).toEqual([]);
});

it("gives the range of each number, and a budget that the calls fit", () => {
  const { drafted } = rollOut([refund(5), refund(40.5)]);
  expect(drafted).toContain('- "pay:refund"  # 2 calls; amount from 5 to 40.5; order from 7 to 7');
  const budget = /budget: (.*)/.exec(drafted)[1];
  expect(applied(`budgets: { b: ${budget} }`).budgets.get("b").written).toMatchObject({ sum: "args.amount", max: 91 });
});

it("never widens to the root, a home folder, its keys or the system's folders", () => {
  const vars = { home: "/var/lib/ci", project: "/var/lib/ci" };
  const paths =
    `/ /a.txt /a/1.txt /b/1.txt /c/1.txt /home /home/ana /home/ana/ /home/jo.doe /home/ana/a.txt /home/ana/a/1
    /home/ana/b /home/ana/c /home/ana/d /home/ana/.ssh /home/ana/.ssh/a.pub /Users/ana/a.txt /root/a.txt /etc/hosts.allow /** /home/*/a.txt
    /a/../x /{home,etc}/a.txt a.txt ~/a.txt /var/lib/ci/a.txt /var/lib/ci /var/lib/a.txt //./home/./ana`.split(/\s+/);
  const { grants, drafted } = rollOut(paths.map((path) => read(path, vars)));
  const closed = `/ /x /home/ana /home/ana/x /home/jo.doe /home/bo/a.txt /home/ana/.ssh/id /Users/ana/x /root/x /etc/shadow /var/lib/ci/x`;
  expect(closed.split(" ").filter((path) => grants(read(path, vars)))).toEqual([]);
  expect([read("/home/ana/a.txt"), read("/a/2.txt")].map(grants)).toEqual([true, true]);
  expect(drafted).toMatch(/Left out: \d+ calls of "fs:read"/);
});

it("follows a task's project from one task to the next", () => {
  const { grants } = rollOut([read("/srv/a/x.ts", { project: "/srv/a" })]);
  expect(["/srv/b/y", "/srv/a/x.ts"].map((path) => grants(read(path, { project: "/srv/b" })))).toEqual([true, false]);
});

it("does not let a call without a bound open the rule for all others", () => {
  const copy = (args) => ({ action: "mcp:files:copy", args });
  const seen = [copy({ files: [{ path: "/srv/a/1.txt" }], options: { url: "https://a.test/" } }), copy({ dry: true })];
  const { grants } = rollOut([...seen, get("http://*/"), get("file:///etc"), { action: "fs:write", erased: true }]);
  expect(seen.map(grants)).toEqual([true, true]);
  const others = [
    copy({ files: [{ path: "/etc/x" }] }),
    copy({ options: { url: "https://b.test/" } }),
    get("http://a.test/"),
  ];
  expect([...others, { action: "fs:write", args: { path: "/x" } }].filter(grants)).toEqual([]);
});

it("puts no * where it would stand for a command or a file to change", () => {
  const lines = [
    "bash -c ls",
    "sudo ls",
    "python3",
    "node a.js",
    "rm a",
    "git",
    "git -C a log",
    "wrap git log",
    "env ls",
  ];
  const { grants } = rollOut(lines.map(shell));
  expect(lines.filter((line) => !grants(shell(line)))).toEqual([]);
  const wider = [
    "bash -c id",
    "sudo id",
    "python3 -c x",
    "node b.js",
    "rm -r /",
    "git push",
    "git -C a push",
    "wrap git push",
  ];
  expect(wider.map(shell).filter(grants)).toEqual([]);
});

it("drafts entries for a project's own programs, and judges what a wrapper runs", () => {
  const lines = ["todo list --all", "wrap git status", "wrap git log", "npm run docs", "git push"];
  const text = observed("new", "include: [coding-agent]\nroles: [coding-agent]");
  const call = (line) => ({ ...shell(line), vars: { project: "/srv/app", home: "/home/ana" } });
  const { drafted, policy, judge } = rollOut(lines.map(call), text);
  expect(lines.map((line) => judge(call(line)).verdict)).toEqual(lines.map(() => "ESCALATE"));
  const accepted = applied(drafted.replace(/3,"reversible":false(?=.*# new)/g, '1,"reversible":true'), policy);
  const next = [
    "todo list -v",
    "wrap git diff",
    "npm run docs",
    "cat a.txt",
    "todo purge",
    "wrap git push",
    "git push",
  ];
  const running = decisions(accepted, next.map(call)).filter(({ verdict }) => verdict === "ALLOW");
  expect(running.map(({ args }) => args.command)).toEqual(next.slice(0, 4));
});

it("gives like agents a role, and none of them the other's rules", () => {
  const calls = (agent) =>
    [refund(1), get("https://a.test/"), read(`/srv/${agent}/a/b.txt`)].map((call) => ({ ...call, agent }));
  const text = `${["help-1", "help-2", "other"].map((name) => observed(name)).join("")}role: help`;
  const { policy, grants } = rollOut([...calls("help-1"), ...calls("help-2"), { agent: "other", action: "a:b" }], text);
  expect([...policy.agents.values()].map(({ roles }) => roles)).toEqual([["help-2"], ["help-2"], []]);
  expect(policy.roles.get("help-2").allow.items).toHaveLength(2);
  expect(calls("help-1").map((call) => grants({ ...call, agent: "help-2" }))).toEqual([true, true, false]);
});

it("drafts nothing from calls that were denied, or for an agent that is no longer or not yet at work", () => {
  const text = `${observed("idle")}agent: new`;
  const { drafted, policy } = rollOut([{ action: "a:b" }, { action: "a:c", enforced: false }], text);
  expect(drafted).toContain('# - "a:c"  # asked for and denied: 1');
  expect([policy.agents.get("new").allow.items, policy.tools.size]).toEqual([[], 0]);
  expect(policy.agents.get("idle").observeUntil).toBeDefined();
});

it("drafts whole agents when memory is short, and leaves the others observed", () => {
  const agents = ["a", "b", "c", "d", "e", "f"];
  const before = applied(agents.map((name) => observed(name)).join(""));
  const calls = Array.from({ length: 60 }, (_, i) => ({ agent: agents[i % 6], action: `tool:n${i}` }));
  const drafted = draft(before, decisions(before, calls), { left: 24_000 });
  const states = [...applied(drafted, before).agents.values()].map(
    ({ allow, observeUntil }) => `${allow.items.length} ${Boolean(observeUntil)}`,
  );
  expect(new Set(states)).toEqual(new Set(["10 false", "0 true"]));
  expect(drafted).toContain("no room for 10 calls");
});

it("proposes a standing approval only for calls that people never rejected", () => {
  const policy = applied("agent: new\nallow: [pay:refund]\ntools: { pay:refund: { standing: 7d } }");
  const approved = decisions(
    policy,
    [5, 10, 20, 30, 45].map((amount) => refund(amount, { code: "approved" })),
  );
  expect(draft(policy, approved)).toContain(
    "standing add --when 'args.amount >= 0 && args.amount <= 45' --for 7d --max-calls 5 -- new pay:refund",
  );
  const event = (type) => ({
    kind: "event",
    type,
    at: new Date(NOW_MS).toISOString(),
    data: { gate: "G", agent: "new", action: "pay:refund" },
  });
  expect(draft(policy, [event("GateOpened"), event("GateRejected"), ...approved])).not.toContain("standing");
  expect(draft(policy, approved.slice(1))).not.toContain("standing");
});

it("gives a file that applies and grants nothing else, whatever agents send", () => {
  const piece = fc.constantFrom(
    ..."/ /srv/a / . .. * { , [ \\ ' \" # : - $ a __proto__ if git é 1 https:// @ ;".split(" "),
    " ",
    "\n- '*'\n",
    "\u2028",
    "\u001b",
    "\u3164",
  );
  const text = fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join(""));
  const value = fc.oneof(
    text,
    text.map((end) => `/srv/a/${end}`),
    text.map((end) => `http://${end}`),
    fc.double({ noNaN: true, noDefaultInfinity: true }),
  );
  const name = fc.oneof(
    fc.constantFrom("path", "url", "command", "amount", "in"),
    text,
    text.map((start) => `${start}_path`),
  );
  const args = fc.dictionary(name, fc.oneof(value, fc.array(value), fc.dictionary(name, value, { maxKeys: 2 })), {
    maxKeys: 3,
  });
  const actions = [
    "fs:read",
    "FS:read",
    "http:get",
    "exec:shell",
    "x:y",
    "Bash",
    "mcp__a__b",
    "__proto__",
    "-",
    "007",
    "fs:",
  ];
  const calls = fc.array(fc.record({ action: fc.constantFrom(...actions), args }), { minLength: 8, maxLength: 20 });
  fc.assert(
    fc.property(calls, (calls) => {
      const { drafted, grants } = rollOut(calls);
      expect(drafted).not.toMatch(/[^\P{C}\n]|\u2028/u);
      expect([{ action: "other" }, read("/etc/passwd"), get("https://b.test/"), shell("rm x")].filter(grants)).toEqual(
        [],
      );
    }),
    { numRuns: 60 },
  );
});
