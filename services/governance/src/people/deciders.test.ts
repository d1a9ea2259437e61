import { findToken } from "@gatehouse/auth/people";
import { expect, it } from "vitest";
import { answerClaims } from "../claims/answer-claims.ts";
import { complete } from "../complete.ts";
import { answerGates } from "../gates/answer.ts";
import { stamp } from "../history/stamp.ts";
import { recordRestore } from "../recovery/restore.ts";
import { evolve, initialState } from "../state.ts";
import {
  addFirstAdmin,
  addPerson,
  changePerson,
  recoverAdmin,
  removePerson,
  renewToken,
  tokenIssued,
} from "./deciders.ts";

const TOMORROW = "1970-01-02T00:00:00.000Z";
const IN_TEN_YEARS = 3.2e11;

/** A deployment with its first admin. Each step gives its refusal, or commits and gives its events' types. */
function given() {
  const state = initialState();
  const commit = (outcome) => {
    if (outcome.refused) return outcome.refused;
    const place = {
      tip: { position: 0, digest: "" },
      policyVersion: state.policy.version,
      at: new Date(0).toISOString(),
    };
    for (const { event } of stamp(outcome.events, { ...place, actor: "test" })) evolve(state, event);
    return outcome.events.map(({ type }) => type);
  };
  commit(addFirstAdmin(state.people, "first", 0));
  const demand = { approvals: 1, groups: [], ttl_ms: 60_000 };
  return {
    state,
    commit,
    add: (name, roles, expiresAt) =>
      commit(addPerson(state.people, { name, roles, groups: [] }, { token: name, expiresAt }, 0)),
    renew: (name, expiresAt) => commit(renewToken(state, name, { token: "new", expiresAt }, 0)),
    demote: (name) => commit(changePerson(state.people, { name, roles: ["policy"], groups: [] })),
    remove: (name) => commit(removePerson(state, name)),
    works: (token, nowMs = 0) => findToken(state.people, token, nowMs) !== undefined,
    approve: (approver) => commit(answerGates(state, { answer: "approve", ids: ["HG-1"], approver }, 0)),
    ask() {
      const call = { agent: "a", action: "x", call: "c", policy_version: state.policy.version, shown: "{}", demand };
      return commit(answerClaims(state, { claims: [{ ...call, code: "irreversible" }], newId: () => "HG-1" }, 0));
    },
  };
}

it("replaces a lasting token with a lasting one, and any other with one that expires", () => {
  const { add, renew, works } = given();
  renew("admin");
  expect([works("first"), works("new", IN_TEN_YEARS)]).toEqual([false, true]);
  add("ana", ["admin"]);
  renew("ana");
  expect([works("new"), works("new", IN_TEN_YEARS)]).toEqual([true, false]);
});

it.each([
  ["expire", ({ renew }) => renew("admin", TOMORROW)],
  ["be demoted", ({ demote }) => demote("admin")],
  ["be removed", ({ remove }) => remove("admin")],
])("lets the last lasting admin %s only once there is another", (_what, act) => {
  const deployment = given();
  expect(act(deployment)).toBe("conflict");
  deployment.add("ana", ["admin"]);
  expect(act(deployment)).toBe("conflict");
  deployment.renew("ana", null);
  expect(act(deployment)).toBeInstanceOf(Array);
});

it("gives a lasting token to an admin of a deployment that has none, and to nobody else", () => {
  const { state, add, renew, works } = given();
  state.people.tokens.clear();
  expect(add("bo", ["approver"], null)).toBe("invalid");
  renew("admin");
  expect(works("new", IN_TEN_YEARS)).toBe(true);
});

it.each([
  ["replaced", ({ renew }) => renew("admin")],
  ["recovered", ({ state, commit }) => commit(recoverAdmin(state, "admin", "new", 0))],
])("does not spend an approval whose token was %s, until it is given again", (_how, act) => {
  const deployment = given();
  deployment.ask();
  deployment.approve("admin");
  act(deployment);
  expect(deployment.ask()).toEqual([]);
  deployment.approve("admin");
  expect(deployment.ask()).toEqual(["GateUsed"]);
});

it("recovers an admin who was removed, and takes over nobody's OIDC account or near name", () => {
  const { state, commit, add, remove, works } = given();
  add("ana", ["admin"], null);
  remove("admin");
  expect(commit(recoverAdmin(state, "admin", "back", 0))).toEqual(["AdminRecovered", "PersonAdded", "TokenIssued"]);
  expect(works("back", IN_TEN_YEARS)).toBe(true);

  const oidc = { issuer: "provider", subject: "1" };
  commit({ events: [{ type: "PersonAdded", data: { name: "kim", roles: [], groups: [], oidc } }] });
  for (const name of ["kim", "Ana"]) expect(commit(recoverAdmin(state, name, "taken", 0))).toBe("conflict");
});

it("ends approvals and sessions at a restore, in the commit that freezes", () => {
  const { state, commit, ask, approve, works } = given();
  ask();
  approve("admin");
  commit({ events: [tokenIssued("admin", { token: "session", kind: "session", expiresAt: TOMORROW })] });
  expect(commit(complete((now) => recordRestore(now, { source: "backup" }, 0), "(system)")(state, 0))).toEqual([
    "DeploymentRestored",
    "AgentFrozen",
    "TokenRevoked",
    "GateCancelled",
  ]);
  expect([state.policy.fleetFrozen, state.gates.open.size, works("session"), works("first")]).toEqual([
    true,
    0,
    false,
    true,
  ]);
});
