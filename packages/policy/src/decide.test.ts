import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { callerOf, decide } from "./decide.ts";
import { definitionsOf } from "./definitions.ts";
import { dryRun } from "./dry-run.ts";
import { explain } from "./explain.ts";
import { grantable } from "./grantable.ts";
import { createPolicy, evolve, withChanges } from "./state.ts";
import { AGENTS, CALLS, eventOf, history, NOW_MS, project, rule } from "./testing/fleet.ts";

/** The decision order, read off the standard's table: no index, no cache, and the history scanned for each call. */
function naive(events, { agent, action, args, nowMs }) {
  const defined = { agent: {}, role: {}, tool: {} };
  const frozen = new Set();
  for (const { type, data } of events) {
    const edit = (change) => {
      const old = defined.agent[data.agent];
      defined.agent[data.agent] = { ...old, [data.list]: change(old?.[data.list] ?? []) };
    };
    if (type === "PolicyApplied")
      for (const { kind, name, definition } of data.changes) defined[kind][name] = definition;
    if (type === "RuleGranted") edit((rules) => [...rules, data.rule]);
    if (type === "RuleRevoked") edit((rules) => rules.filter((each) => (each.action ?? each) !== data.pattern));
    if (type === "AgentRetired") defined.agent[data.agent] = null;
    if (type === "AgentFrozen") frozen.add(data.agent);
    if (type === "AgentUnfrozen") frozen.delete(data.agent);
  }
  const answer = ({ action: pattern, when, where, until }) => {
    const fits = (flags) => new RegExp(`^${pattern.replaceAll("*", ".*")}$`, flags).test(action);
    const parts = [
      fits("") ? "yes" : fits("i") ? "maybe" : "no",
      !when ? "yes" : typeof args.n !== "number" ? "maybe" : args.n > 5 ? "yes" : "no",
      !where || args.path === "/in/a" ? "yes" : args.path === "/out" ? "no" : "maybe",
      until && Date.parse(until) <= nowMs ? "no" : "yes",
    ];
    return ["no", "maybe", "yes"].find((each) => parts.includes(each));
  };
  const within = (holder) =>
    holder ? [holder, ...(holder.roles ?? []).flatMap((role) => within(defined.role[role]))] : [];
  const answers = (list) =>
    [...within(defined.agent[agent]), ...within(defined.role.everyone)]
      .flatMap((holder) => holder[list] ?? [])
      .map((each) => answer(each.action ? each : { action: each }));

  const entries = Object.entries(defined.tool).flatMap(([name, each]) =>
    (each ?? []).map((entry) => ({ ...entry, action: name })),
  );
  const conditional = (entry) => entry.when || entry.where;
  const yes = entries.filter((entry) => answer(entry) === "yes");
  const exact = yes.filter((entry) => !entry.action.includes("*"));
  const ranked = [exact.filter(conditional), exact, yes, [{ tier: 3, reversible: false }]].find(
    (rank) => rank.length > 0,
  );
  const merged = [...ranked, ...yes.filter(conditional), ...entries.filter((entry) => answer(entry) === "maybe")];
  const classification = {
    tier: Math.max(...merged.map((entry) => entry.tier)),
    reversible: merged.every((entry) => entry.reversible),
  };
  const demand = {
    approvals: Math.max(...merged.map((entry) => entry.approvals ?? 1)),
    groups: ["finance", "legal"].filter((group) => merged.some((entry) => entry.approvers?.includes(group))),
    ttl_ms: Math.min(...merged.map((entry) => entry.gate_ttl_ms ?? 86_400_000)),
  };

  if (frozen.has(agent) || frozen.has(null)) return { verdict: "DENY", code: "frozen" };
  if (action.startsWith("governance:")) return { verdict: "DENY", code: "self_widening" };
  if (answers("deny").some((each) => each !== "no"))
    return { verdict: "DENY", code: "explicit_deny", ...classification };
  if (![...answers("allow"), ...answers("escalate")].includes("yes"))
    return { verdict: "DENY", code: "not_granted", ...classification };
  if (!classification.reversible) return { verdict: "ESCALATE", code: "irreversible", ...classification, demand };
  if (answers("escalate").some((each) => each !== "no"))
    return { verdict: "ESCALATE", code: "escalate_rule", ...classification, demand };
  return { verdict: "ALLOW", code: "granted", ...classification };
}

const FREEDOM = { DENY: 0, ESCALATE: 1, ALLOW: 2 };
const someCalls = fc.array(fc.constantFrom(...CALLS), { minLength: 10, maxLength: 10 });
const policyOf = (agent, more = []) =>
  withChanges(createPolicy(), [{ kind: "agent", name: "ann", definition: agent }, ...more]);
const ask = (policy, action, args) => dryRun(policy, { agent: "ann", action, args, nowMs: NOW_MS });
const role = (name, definition) => ({ kind: "role", name, definition });
const tool = (name, ...definition) => ({ kind: "tool", name, definition });

describe("on generated histories", () => {
  it("agrees with the naive model after every event", () => {
    const codes = new Set();
    fc.assert(
      fc.property(history, someCalls, (events, calls) => {
        const policy = createPolicy();
        events.forEach((event, i) => {
          evolve(policy, eventOf(event, i + 1));
          const got = calls.map((call) => dryRun(policy, call));
          expect(got).toMatchObject(calls.map((call) => naive(events.slice(0, i + 1), call)));
          expect(got.every(({ verdict, demand }) => (verdict === "ESCALATE") === (demand !== undefined))).toBe(true);
          for (const { code } of got) codes.add(code);
        });
      }),
      { numRuns: 150 },
    );
    expect(codes.size).toBe(7);
  });

  it("never allows more once a ban is added", () => {
    fc.assert(
      fc.property(history, fc.constantFrom(...AGENTS), rule, (events, agent, ban) => {
        const [before, after] = [
          events,
          [...events, { type: "RuleGranted", data: { agent, list: "deny", rule: ban } }],
        ].map(project);
        const wider = (call) => FREEDOM[dryRun(after, call).verdict] > FREEDOM[dryRun(before, call).verdict];
        expect(CALLS.filter(wider)).toEqual([]);
      }),
    );
  });

  it("gives the same words whatever the order of rules, roles and entries", () => {
    const reversed = (value) =>
      Array.isArray(value)
        ? value.toReversed()
        : Object.fromEntries(Object.entries(value).map(([key, items]) => [key, items.toReversed()]));
    fc.assert(
      fc.property(history, (events) => {
        const definitions = definitionsOf(project(events));
        const backwards = definitions.map((each) => ({ ...each, definition: reversed(each.definition) })).reverse();
        const [a, b] = [definitions, backwards].map((each) => withChanges(createPolicy(), each));
        expect(JSON.stringify(CALLS.map((call) => dryRun(a, call)))).toBe(
          JSON.stringify(CALLS.map((call) => dryRun(b, call))),
        );
      }),
    );
  });

  it("calls grantable whatever some call is not denied", () => {
    fc.assert(
      fc.property(history, (events) => {
        const policy = project(events);
        const missed = (call) =>
          dryRun(policy, call).verdict !== "DENY" && !grantable(policy, call.agent, call.action, NOW_MS);
        expect(CALLS.filter(missed)).toEqual([]);
      }),
    );
  });
});

it.each([
  [{ where: { x: { glob: ["/secret/**"] } } }, "/open"],
  [{ where: { x: { host: ["secret.test"] } } }, "https://open.test"],
  [{ where: { x: { shell: ["rm *"] } } }, "ls"],
  [{ when: "args.x == 'secret'" }, "open"],
  [{ when: "args.x.contains('secret')" }, "open"],
  [{ when: "args.x in ['secret']" }, "open"],
])("lets no missing or mistyped argument past the ban %j", (conditions, harmless) => {
  const policy = policyOf({ allow: ["a"], deny: [{ action: "a", ...conditions }] }, [
    tool("a", { tier: 0, reversible: true }),
  ]);
  expect(ask(policy, "a", { x: harmless }).verdict).toBe("ALLOW");
  const isText = (value) => [value].flat().every((item) => typeof item === "string") && [value].flat().length > 0;
  fc.assert(
    fc.property(
      fc.jsonValue().filter((value) => !isText(value)),
      fc.constantFrom("x", "X", "y"),
      (value, name) => {
        expect(ask(policy, "a", { [name]: value }).code).toBe("explicit_deny");
      },
    ),
  );
});

it("shows a version whole or not at all", () => {
  const applied = (...changes) => ({ type: "PolicyApplied", data: { changes } });
  const policy = createPolicy();
  evolve(policy, eventOf(applied({ kind: "agent", name: "ann", definition: { allow: ["a"] } }), 1, 1, 2));
  expect([policy.version, ask(policy, "a").code]).toEqual([0, "not_granted"]);
  evolve(policy, eventOf(applied(tool("a", { tier: 0, reversible: true })), 1, 2, 2));
  expect([policy.version, ask(policy, "a").code]).toEqual([1, "granted"]);
});

it("stops at an event that it does not know", () => {
  expect(() => project([{ type: "RuleSuspended", data: {} }])).toThrow(/RuleSuspended/);
});

it("denies a key that is unknown, revoked or retired, and no other", () => {
  const keys = ["U1", "U2", "U3"].map((key) => ({ agent: key === "U3" ? "bob" : "ann", key }));
  const policy = project([
    { type: "KeysEnrolled", data: { keys } },
    { type: "KeyRevoked", data: keys[0] },
    { type: "AgentRetired", data: { agent: "bob" } },
  ]);
  const codes = ["U0", "U1", "U2", "U3"].map(
    (key) => decide(policy, callerOf(policy, key), { action: "a", nowMs: 0 }).code,
  );
  expect(codes).toEqual(["revoked", "revoked", "not_granted", "revoked"]);
});

it("denies governance in any case, and text that is no action, even under *", () => {
  const policy = policyOf({ allow: ["*"] });
  expect(["Governance:grant", "a b", "*", ""].map((action) => ask(policy, action).code)).toEqual([
    "self_widening",
    ...Array(3).fill("invalid_request"),
  ]);
});

it("finds a rule under 20,000 nested roles", () => {
  const chain = Array.from({ length: 20_000 }, (_, i) => role(`r${i}`, { roles: [`r${i + 1}`], allow: [`a${i}:*`] }));
  const policy = policyOf({ roles: ["r0"] }, [...chain, role("r20000", { deny: ["a7:drop"] })]);
  expect(ask(policy, "a19999:read").matched_rule).toBe("allow:a19999:*");
  expect(ask(policy, "a7:drop").reason).toBe('a7:drop is denied by the deny rule "a7:drop" of role r20000');
});

it("judges by any of 2,000 conditional rules on one action", () => {
  const kinds = [
    (i) => ({ where: { x: { glob: [`/p${i}/**/*.ts`] } } }),
    (i) => ({ when: `args.x.matches('^/p${i}/[a-z]+/[a-z-]+[.]ts$')` }),
  ];
  for (const kind of kinds) {
    const policy = policyOf({ allow: Array.from({ length: 2000 }, (_, i) => ({ action: "a", ...kind(i) })) });
    for (const i of [0, 999, 1999])
      expect(ask(policy, "a", { x: `/p${i}/source/a-file-with-a-name-of-some-length.ts` }).code).toBe("irreversible");
  }
});

it("says which rule was doubtful, from which role, and why", () => {
  const conditional = { action: "fs:*", where: { path: { glob: ["/in/**"] } } };
  const reason = (list) =>
    ask(policyOf({ roles: ["coder"] }, [role("coder", { [list]: [conditional] })]), "fs:read", {
      path: "/in/../hunter2",
    }).reason;
  expect(reason("deny")).toBe(
    'fs:read is denied by the deny rule "fs:*" of role coder, which may apply: the argument path has a .. step',
  );
  expect(reason("allow")).toBe(
    'fs:read is not granted: the allow rule "fs:*" of role coder does not cover this call, because the argument path has a .. step',
  );
});

it("settles an ESCALATE by governance's answer, and nothing else", () => {
  const policy = policyOf({ allow: ["a"] });
  const asked = (action) => decide(policy, { agent: "ann" }, { action, nowMs: NOW_MS });
  const settled = (gate) => asked("a").given({ reading: {}, gate: { id: "HG-1", ...gate } });
  expect(settled({ state: "pending" })).toEqual(ask(policy, "a"));
  expect(settled({ state: "used", approvers: ["ana"] })).toMatchObject({ verdict: "ALLOW", code: "approved" });
  expect(settled({ state: "rejected" })).toMatchObject({ verdict: "DENY", reason: "a person rejected this a" });
  expect(settled({ state: "too_many" })).toMatchObject({ verdict: "DENY", code: "too_many_gates" });
  expect(asked("b")).toMatchObject({ verdict: "DENY" });
});

it("offers a tool with its pin, unless no arguments could get it", () => {
  const entry = (pin) => ({ tier: 0, reversible: true, pin });
  const rules = { allow: ["m:*"], deny: ["m:drop", { action: "m:read", when: "args.n > 5" }] };
  const policy = policyOf(rules, [tool("m:*", entry("any")), tool("m:read", entry("own"))]);
  const offers = ["m:read", "m:drop", "M:list", "other"].map((action) => grantable(policy, "ann", action, NOW_MS));
  expect(offers).toEqual([{ pin: "own" }, undefined, undefined, undefined]);
});

it("explains up to the step that decides", () => {
  const policy = policyOf({ allow: ["a"], deny: [{ action: "a", when: "args.n > 5" }] });
  const { steps } = explain(policy, { agent: "ann", action: "a", args: { n: 1 }, nowMs: NOW_MS });
  expect(steps.map(({ answer }) => answer)).toEqual([false, false, false, false, false, false, true]);
  expect(steps[1].rules).toEqual([{ text: "deny a when args.n > 5", match: "no", why: "its condition is false" }]);
});
