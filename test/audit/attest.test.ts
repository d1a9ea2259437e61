import { createPolicy, evolve } from "@gatehouse/policy/state";
import { expect, it } from "vitest";
import { parseAllDocuments } from "yaml";
import { detailOf } from "../../packages/cli/src/audit/describe.ts";
import { replayer } from "../../packages/evidence/src/replay/replay.ts";
import { attest } from "../../packages/evidence/src/review/attestation.ts";
import { finder } from "../../packages/evidence/src/review/findings.ts";
import { attestationLines } from "../../packages/evidence/src/review/markdown.ts";
import { within } from "../../packages/evidence/src/review/period.ts";
import { suggestionLines } from "../../packages/evidence/src/suggest/lines.ts";
import { suggester } from "../../packages/evidence/src/suggest/suggest.ts";
import { readLine } from "../../packages/ledger/src/line.ts";
import { honestLedger, ledgerAfter, STORY } from "./honest-ledger.ts";

const { events, records } = ledgerAfter(STORY);
const VERIFIED = { ok: true, entries: 1, problems: [], recoveries: [], saved_checkpoints: 1, unknown: 0 };
const find = (code) => records.find(({ entry }) => entry.code === code).entry;

function attested({ entries = records, since = null, verification = VERIFIED } = {}) {
  const period = { since, until: "2028-01-01T00:00:00.000Z" };
  const [replaying, finding] = [replayer(within(period)), finder(period)];
  const lines = [
    ...events.map((text) => readLine(text, "")),
    ...entries.map(({ entry, payload = "" }) => readLine(JSON.stringify(entry), payload)),
  ];
  for (const [index, line] of lines.entries()) for (const each of [replaying, finding]) each.entry(line, index);
  return attest({ period, verification, replay: replaying.finish(), findings: finding.finish() });
}
const statuses = ({ requirements }) => requirements.map(({ status }) => status);

it("lists apart each way in which a call ran, and each budget's highest use", () => {
  const attestation = attested();
  const covered = { action: "pay", code: "standing_approval" };
  expect(attestation.findings).toMatchObject({
    irreversible_allows: [{ audit_ref: find("approved").audit_ref, approvers: ["ana", "bo"] }],
    standing_approvals: [{ approvers: [{ name: "ana" }], max_calls: 2, calls_counted: 2, calls: [covered, covered] }],
    terminal_calls: [{ action: "shell", verdict: "ESCALATE" }],
    observed: [{ agent: "new", until: "2027-01-01T02:00:00.000Z" }],
    unenforced_calls: [{ code: "not_granted" }, { code: "irreversible" }],
    budgets: [
      { budget: "orders", highest: "2", max: 2 },
      { budget: "refunds", highest: "90.1", max: 100, calls: 3 },
      { budget: "runaway", highest: "1" },
    ],
  });
  expect(statuses(attestation)).toEqual(["not_enforced", "incomplete", "not_enforced", "supported", "supported"]);
  expect(attestationLines(attestation).join("\n")).toMatch(
    /not enforced for new from.*\| refunds \| 90.1 \| 100 \| 1h/s,
  );
});

it("says nothing of an observation or a standing approval that ended before the period", () => {
  const later = attested({ since: "2027-01-02T00:00:00.000Z" });
  expect(later.findings).toMatchObject({ observed: [], standing_approvals: [] });
  expect(new Set(statuses(later))).toEqual(new Set(["supported"]));
});

it("doubts every requirement when the ledger holds entries that it does not understand", () => {
  const doubted = attested({ since: "2027-01-02T00:00:00.000Z", verification: { ...VERIFIED, unknown: 1 } });
  expect(new Set(statuses(doubted))).toEqual(new Set(["incomplete"]));
});

it("lists each ALLOW that could not be recomputed", () => {
  const attestation = attested({ entries: records.map(({ entry }) => ({ entry })) });
  const [, listed] = attestationLines(attestation).join("\n").split("## ALLOWs that could not be recomputed");
  expect(listed.split("##")[0]).toContain(`| pay | erased | ${find("approved").audit_ref} |`);
});

it.each([
  ["an invented ref", "audit://run/999/a", "incomplete", ["invented_report"]],
  ["another agent's decision", find("not_granted").audit_ref.replace("new", "a"), "incomplete", ["invented_report"]],
  ["its own DENY", find("explicit_deny").audit_ref, "contradicted", []],
  ["its own ALLOW", find("approved").audit_ref, "incomplete", []],
  ["a call left to the terminal", records.find(({ entry }) => entry.terminal).entry.audit_ref, "incomplete", []],
])("weighs a report about %s, before or after that entry", (_, about, status, attempts) => {
  const at = "2027-01-01T01:00:00.000Z";
  const report = { entry: { v: 1, kind: "report", audit_ref: "audit://other/1/a", at, agent: "a", key: "Ka", about } };
  for (const entries of [
    [report, ...records],
    [...records, report],
  ]) {
    const attestation = attested({ entries });
    expect([statuses(attestation)[1], attestation.ok]).toEqual([status, status !== "contradicted"]);
    expect(attestation.findings.violations.map(({ attempt }) => attempt)).toEqual(attempts);
  }
});

it("describes the new entries in words", () => {
  expect([...events.map((text) => JSON.parse(text)), ...records.map(({ entry }) => entry)].map(detailOf)).toEqual(
    expect.arrayContaining([
      "standing_approval by SA-3 (allow:pay) in task TK-2",
      "not_granted (default:deny), not enforced",
      "irreversible (allow:shell) in task TK-2, left to the terminal",
      "task TK-2 was ended by its agent",
      "calls counted: 2 (mark untrusted, mark private)",
    ]),
  );
});

it("suggests a file that keeps the new parts of a policy, and the grants that a task's vars met", () => {
  const policy = createPolicy();
  for (const event of honestLedger().events.map((text) => JSON.parse(text))) if (event.policy) evolve(policy, event);
  const note = { kind: "decision", agent: "new", action: "note", at: "2027-01-01", task: "TK-1", args: { order: 1 } };
  function suggest(call) {
    const suggesting = suggester(policy);
    suggesting.take(call);
    return suggesting.finish().find(({ name }) => name === "new");
  }
  expect(suggest({ ...note, vars: { order: 2 } }).unused.escalate).toHaveLength(1);
  const suggestion = suggest({ ...note, vars: { order: 1 } });
  expect(suggestion.unused.escalate).toEqual([]);
  const { allow, ...kept } = suggestion.definition;
  expect(Object.keys(kept)).toEqual(["deny", "escalate", "review"]);
  expect(parseAllDocuments([...suggestionLines([suggestion])].flat().join("\n"))[0].toJS()).toMatchObject(kept);
});
