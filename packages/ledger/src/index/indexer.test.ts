import { createHash } from "node:crypto";
import { Kind } from "@gatehouse/protocol/api/audit";
import { ENTRY_FORMAT } from "@gatehouse/protocol/entries";
import { EVENT_FORMAT } from "@gatehouse/protocol/events";
import { expect, it } from "vitest";
import { readLine } from "../line.ts";
import { INDEX_VERSION, indexer } from "./indexer.ts";

const decision = {
  ...{ kind: "decision", agent: "a", action: "x", verdict: "ESCALATE", code: "irreversible", policy_version: 1 },
  ...{ human_gate_id: "HG-1", gate: { call: "c" }, task: "TK-2", root_task: "TK-1", payload: "digest" },
};
const entries = [
  decision,
  { kind: "report", agent: "a", about: "audit://run/1/a" },
  { kind: "event", position: 1, type: "TaskOpened", data: { task: "TK-1", agent: "a" } },
  { ...decision, v: 99 },
];

// An auditor would keep a stored index of the same version, which would then lack what the change added.
it("changes its version with what it indexes", () => {
  const index = indexer(0);
  entries.forEach((fields, at) => {
    const text = JSON.stringify({ v: 1, at: "2027-01-01T00:00:00Z", audit_ref: `audit://run/${at + 1}`, ...fields });
    index.add(readLine(text, '{"args":{"a":1},"context":{"b":[2,3]},"task":{"user":"ana"}}'));
  });
  const hash = createHash("sha256").update(`${Kind.options} ${ENTRY_FORMAT} ${EVENT_FORMAT}`);
  for (const { name, data } of index.parts()) hash.update(name).update(data);
  expect([INDEX_VERSION, hash.digest("hex").slice(0, 16)]).toMatchInlineSnapshot(`
    [
      3,
      "26601b7c8ff13d6d",
    ]
  `);
});
