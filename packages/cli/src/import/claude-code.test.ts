import { decide } from "@gatehouse/policy/decide";
import { problemsBetween } from "@gatehouse/policy/plan/problems";
import { simulate } from "@gatehouse/policy/simulation";
import { createPolicy, withChanges } from "@gatehouse/policy/state";
import { readPolicy } from "@gatehouse/policy-files/read";
import { visible } from "@gatehouse/protocol/visible";
import { describe, expect, it } from "vitest";
import { toPolicyFile } from "./claude-code.ts";
import { readSettings } from "./settings.ts";

const vars = { project: "/home/ana/app", home: "/home/ana", user: "ana" };
const read = (text, scope = "project") => readSettings({ file: "settings.json", text }, scope);

/** Imports the permissions, reads the result as `plan` does, and judges calls in a conversation by it. */
function imported(permissions, scope) {
  const { policy: text, notes } = toPolicyFile("claude-code", [read(JSON.stringify({ permissions }), scope)]);
  const { definitions } = readPolicy([{ file: "policy.yaml", text: `${text}---\nagent: other\nallow: ["*"]\n` }]);
  const policy = withChanges(createPolicy(), definitions);
  expect(problemsBetween(policy, definitions, 0)).toEqual([]);
  const simulation = simulate(policy);
  const judge = ([action, args], agent = "claude-code") =>
    simulation.judge({ agent, task: simulation.task(`TK-${agent}`, agent, { vars }, 0) }, { action, args, nowMs: 0 })
      .judged;
  const claim = ([action, args]) => {
    const caller = { agent: "claude-code", task: simulation.task("TK-0", "claude-code", { vars }, 0) };
    return decide(policy, caller, { action, args, nowMs: 0, terminal: true }, { marks: [] }).claim;
  };
  return { text, notes, claim, verdict: (call, agent) => judge(call, agent).verdict };
}

const sh = (command, more) => ["exec:shell", { command, cwd: vars.project, ...more }];
const at = (path) => (path.startsWith("/") ? path : `${vars.project}/${path}`);
const reads = (path) => ["fs:read", { path: at(path) }];
const edits = (path, more) => ["fs:write", { path: at(path), ...more }];
const gets = (url) => ["http:get", { url }];
const calls = (action, args = {}) => [action, args];

describe("a grant", () => {
  it.each([
    ["Bash", [sh("make deploy")], [gets("https://example.com")]],
    [
      "Bash(npm run test:*)",
      [sh("npm run test"), sh("npm run test -- -u")],
      [sh("npm run tests"), sh("npm run test; rm x")],
    ],
    ["Bash(npm ci)", [sh("npm ci")], [sh("npm ci --force"), sh("npm ci > log"), edits("*", { content: "" })]],
    ["Bash(git diff*)", [sh("git diff HEAD")], [sh("git push")]],
    ["Bash(CI=1 npm test)", [sh("CI=1 npm test")], [sh("npm test"), sh("CI=1 npm test; rm x")]],
    ["Bash(find:*)", [sh("find . -name x")], [sh("find . -delete"), sh("find . -exec rm x ';'")]],
    ["Edit(/src/**)", [edits("src/a/b.ts")], [edits("/src/a.ts"), edits("lib/src/a.ts"), edits("src/.git/config")]],
    ["Edit", [edits(".claude/worktrees/w/a")], [edits(".claude/agents/a"), edits(".claude/worktrees/w/.claude/a")]],
    ["Edit(src/**)", [edits("src/a.ts")], [edits("lib/src/a.ts")]],
    ["Edit(*.md)", [edits("a.md"), edits("docs/b.md")], [edits("/srv/a.md"), edits("a.ts")]],
    ["Edit(./docs/*)", [edits("docs/a")], [edits("docs/a/b")]],
    ["Edit(./*.{ts,js})", [edits("a.{ts,js}")], [edits("a.ts")]],
    ["Edit(./Finance (2024)/$x/**)", [edits("Finance (2024)/$x/a")], [edits("Finance/a")]],
    ["Read(//srv/data/**)", [reads("/srv/data/a")], [reads("/srv/b"), edits("/srv/data/a")]],
    ["Read(~/.zshrc)", [reads("/home/ana/.zshrc")], [reads("/home/bo/.zshrc"), reads("/home/ana/x/.zshrc")]],
    ["Write", [edits("a", { content: "" })], [edits("a", { old_string: "x" })]],
    ["WebFetch(domain:Example.com)", [gets("https://example.com:8443/a")], [gets("https://a.example.com/")]],
    ["WebFetch(domain:*.example.com)", [gets("https://a.b.example.com/")], [gets("https://example.com/")]],
    ["WebFetch(domain:*)", [gets("https://example.com/")], [sh("make")]],
    ["mcp__db", [calls("mcp:db:query")], [calls("mcp:dbx:query")]],
    ["mcp__db__*", [calls("mcp:db:query")], [calls("mcp:git:query")]],
    ["mcp__db__get_*", [calls("mcp:db:get_row")], [calls("mcp:db:drop")]],
    ["mcp__db__query", [calls("mcp:db:query")], [calls("mcp:db:query_all")]],
    ["WebSearch", [calls("tool:WebSearch")], [calls("tool:Skill")]],
    ["Skill(pdf)", [calls("tool:Skill", { skill: "pdf" })], [calls("tool:Skill", { skill: "deploy" })]],
  ])("%s allows its calls and asks about their neighbours", (rule, allowed, asked) => {
    const { verdict } = imported({ allow: [rule] });
    for (const call of allowed) expect(verdict(call), JSON.stringify(call)).toBe("ALLOW");
    for (const call of allowed) expect(verdict(call, "other"), JSON.stringify(call)).toBe("ESCALATE");
    for (const call of asked) expect(verdict(call), JSON.stringify(call)).toBe("ESCALATE");
  });

  it.each([
    "Bash(git * main)",
    "Bash(watch *)",
    "Bash(:*)",
    "Bash()",
    "Write(src/**)",
    "Edit(!a)",
    "Read(../x)",
    "*",
    "mcp__*",
    "Monitor",
  ])("%s is named and grants nothing", (rule) => {
    const { notes, text } = imported({ allow: [rule] });
    expect(notes).toMatchObject([{ kind: "left_out", rule }]);
    expect(text.replace(/^#.*\n/gm, "")).toBe(imported({}).text.replace(/^#.*\n/gm, ""));
  });
});

describe("a restriction", () => {
  it.each([
    ["Bash(git push:*)", [sh("git push"), sh("cd x && A=1 git push -f")], [sh("git status")]],
    [
      "Bash(git * main)",
      [sh("git push origin main"), sh("ls; timeout 5 git merge main 2>&1")],
      [sh("git merge mainline")],
    ],
    ["Bash(su*)", [sh("sudo ls"), sh("if true; then A='b c' su; fi"), sh("echo `su`")], [sh("echo support")]],
    ["Bash(rm -rf ~:*)", [sh("rm -rf ~"), sh("(rm  -rf ~ x)")], [sh("rm -rf build")]],
    ["Bash(curl * | sh)", [sh("curl -s example.com | sh")], [sh("curl example.com | shasum")]],
    ["Bash(run_in_background:true)", [sh("ls", { run_in_background: true })], [sh("ls")]],
    ["Read(./.env)", [reads(".env"), reads("api/.env")], [reads(".envy"), reads(vars.project)]],
    ["Read(secrets/**)", [reads("secrets/a"), reads("lib/secrets/a/b")], [reads("src/a")]],
    ["Read(*.pem)", [reads("a/b.pem"), reads("a.pem/b")], [reads("a.pems")]],
    ["Read(~/.ssh)", [reads("/home/ana/.ssh/id")], [reads("/home/ana/.sshx")]],
    ["Read(//etc/**)", [reads("/etc/hosts"), reads("/private/etc/hosts")], [reads("etc/hosts")]],
    ["Edit(/src/**.ts)", [edits("src/a.ts")], [edits("src/a.js"), reads("src/a.ts")]],
    ["Write(dist/)", [edits("a/dist/b")], [edits("a/b")]],
    ["WebFetch(domain:example.com.)", [gets("http://EXAMPLE.com.:81/")], [gets("https://example.org/")]],
    ["mcp__db", [calls("mcp:db:drop")], [calls("mcp:git:log")]],
    ["mcp__a__b__c", [calls("mcp:a:b__c"), calls("mcp:a__b:c")], [calls("mcp:git:log")]],
    ["mcp__*", [calls("mcp:db:drop")], [sh("ls")]],
    ["Web*", [gets("https://example.com/"), calls("tool:WebSearch")], [sh("ls")]],
    ["*", [sh("ls"), reads("a")], []],
    ["Task(Explore)", [calls("tool:Agent", { subagent_type: "Explore" })], [calls("tool:Agent")]],
    ["Agent(model:op*)", [calls("tool:Agent", { model: "opus" })], [calls("tool:Agent")]],
    ["Skill(deploy *)", [calls("tool:Skill", { skill: "ops:deploy" })], [calls("tool:Skill", { skill: "pdf" })]],
  ])("%s beats every grant, and spares its neighbours", (rule, stopped, spared) => {
    const allow = ["Bash", "Read", "Edit", "WebFetch", "WebSearch", "Skill", "mcp__db", "mcp__git", "mcp__a"];
    for (const [list, expected] of Object.entries({ deny: "DENY", ask: "ESCALATE" })) {
      const { verdict } = imported({ allow, [list]: [rule] });
      for (const call of stopped) expect(verdict(call), JSON.stringify(call)).toBe(expected);
      for (const call of spared) expect(verdict(call), JSON.stringify(call)).toBe("ALLOW");
    }
  });

  it.each([
    "Read(../x)",
    "Read(C:\\x)",
    "WebFetch(domain:a.*)",
    "WebFetch(https://a.b)",
    "PowerShell(rm *)",
    "Bash(command:rm *)",
    "Bash(rm",
    "bash",
    "mcp__a__b(c)",
  ])("%s is reported as lost", (rule) => {
    const { notes, text } = imported({ deny: [rule] });
    expect(notes).toMatchObject([{ kind: "lost", rule }]);
    expect(text).toContain("NOT CARRIED OVER");
  });

  it("is lost under a key that is not read", () => {
    expect(imported({ Deny: ["Bash"] }).notes).toMatchObject([{ kind: "lost", key: "Deny" }]);
  });

  it("on reading also bans changing, and keeps to the file despite an exception", () => {
    const { verdict, notes } = imported({ allow: ["Edit"], deny: ["Read(*.env)", "Read(!sample.env)"] });
    expect([edits("a.env"), reads("sample.env")].map((call) => verdict(call))).toEqual(["DENY", "DENY"]);
    expect(notes).toMatchObject([{ kind: "left_out", rule: "Read(!sample.env)" }]);
  });

  it("that asks can be answered at the terminal", () => {
    const { claim } = imported({ allow: ["Bash", "mcp__db"], ask: ["Bash(git push *)", "mcp__db__drop"] });
    for (const call of [sh("git push"), calls("mcp:db:drop"), edits("a"), calls("tool:WebSearch")]) {
      expect(claim(call)).toMatchObject({ terminal: true, standing: undefined });
    }
  });

  it("on a path binds commands too", () => {
    const { verdict } = imported({ allow: ["Bash(cat *)"], deny: ["Read(./.env)"] });
    const lines = ["cat a", "cat .env", "cat .env*", "cat /etc/passwd"];
    expect(lines.map((line) => verdict(sh(line)))).toEqual(["ALLOW", "DENY", "ESCALATE", "ESCALATE"]);
  });

  it("on a path puts a call that does not tell its path to a person", () => {
    expect(imported({ allow: ["Read"], deny: ["Read(.env)"] }).verdict(calls("fs:read"))).toBe("ESCALATE");
  });

  it("with one slash starts at ~/.claude in the user's settings", () => {
    const { verdict } = imported({ deny: ["Read(/keys/**)"] }, "user");
    expect([reads("/home/ana/.claude/keys/a"), reads("keys/a")].map((call) => verdict(call))).toEqual([
      "DENY",
      "ALLOW",
    ]);
  });
});

it.each([
  ["default", ["ALLOW", "ESCALATE", "ALLOW", "ESCALATE", "ESCALATE", "ESCALATE", "ALLOW"]],
  ["bypassPermissions", ["ALLOW", "ESCALATE", "ALLOW", "ESCALATE", "ESCALATE", "ESCALATE", "ALLOW"]],
  ["acceptEdits", ["ALLOW", "ALLOW", "ALLOW", "ALLOW", "ESCALATE", "ESCALATE", "ALLOW"]],
  ["dontAsk", ["ALLOW", "DENY", "ALLOW", "DENY", "DENY", "DENY", "ALLOW"]],
])("the mode %s settles the calls that no rule allows", (defaultMode, expected) => {
  const rules = { allow: ["Bash(git *)", "Bash(make)"], ask: ["Bash(git push *)"] };
  const { verdict } = imported({ ...rules, defaultMode, additionalDirectories: ["~/notes/", "/srv/*"] });
  const notes = "/home/ana/notes/a";
  const tried = [
    reads("a"),
    edits("a"),
    reads(notes),
    edits(notes),
    reads("/srv/a/b"),
    sh("git push"),
    sh("git status && make"),
  ];
  expect(tried.map((call) => verdict(call))).toEqual(expected);
});

it("keeps text from the file out of the YAML's structure and the terminal's control", () => {
  const texts = [
    "x\nagent: evil",
    "x\r---",
    "x\u2028a: b",
    "\u001b[2J",
    "\u202e",
    '" || true || "',
    "'; #",
    "\ud800",
    "😀\\",
  ];
  const rules = texts.flatMap((text) => [
    text,
    ...["Bash", "Read", "Agent", "Skill"].map((tool) => `${tool}(${text})`),
  ]);
  const { text, verdict } = imported({
    allow: rules,
    deny: rules,
    additionalDirectories: texts,
    defaultMode: texts[0],
  });
  expect(text.split("\n").map(visible).join("\n")).toBe(text);
  expect(readPolicy([{ file: "policy.yaml", text }]).definitions.filter(({ kind }) => kind === "agent")).toHaveLength(
    1,
  );
  expect([sh("make"), calls("tool:Skill", { skill: "a" })].map((call) => verdict(call))).toEqual([
    "ESCALATE",
    "ESCALATE",
  ]);
});

it.each([
  ['{\n"permissions": {},\n}', "settings.json:3"],
  ["{}", "permissions: it is missing"],
  ['{"permissions":{"deny":"Bash"}}', "permissions.deny: it must be a list"],
  ['{"permissions":{"deny":["Bash",7]}}', "permissions.deny[1]: it must be text"],
])("names the mistake in %j", (text, message) => {
  expect(() => read(text)).toThrow(message);
});
