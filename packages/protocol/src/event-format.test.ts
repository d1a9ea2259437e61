import { expect, it } from "vitest";
import { formatOf, parseEvent } from "./event-format.ts";

const applying = (kind, definition) => ({
  type: "PolicyApplied",
  data: { changes: [{ kind, name: "x", definition }] },
});
const banning = (rule) => applying("agent", { deny: [{ action: "x", ...rule }] });
const cataloguing = (entry) => applying("tool", [{ tier: 1, reversible: true, ...entry }]);

it.each([
  banning({ where: { path: { glob: ["/a/**"] }, url: { host: ["a.test"] } }, when: "args.n > 1" }),
  cataloguing({ approvals: 2, approvers: ["finance"] }),
  applying("role", null),
])("gives format 1 to what the first release reads rightly: %j", (event) => expect(formatOf(event)).toBe(1));

it.each([
  banning({ after: ["untrusted"] }),
  banning({ where: { "options.path": { glob: ["/a/**"] } } }),
  banning({ where: { to: { email: ["*@a.test"] } } }),
  banning({ where: { url: { host: ["10.0.0.0/8"] } } }),
  banning({ where: { url: { host: ["$private"] } } }),
  applying("agent", { review: ["x"] }),
  applying("budget", { action: "x", max: 1, per_ms: 1000 }),
  cataloguing({ marks: ["private"] }),
  cataloguing({ approvers: ["$owner"] }),
  { type: "RuleGranted", data: { list: "review" } },
  { type: "CallsCounted", data: { spends: [] } },
])("gives format 2 to what the first release would misread: %j", (event) => expect(formatOf(event)).toBe(2));

it("stops at an event of a later format or an unknown type", () => {
  const event = { v: 1, position: 7, type: "AgentFrozen", data: { agent: null } };
  expect(parseEvent(JSON.stringify(event))).toEqual(event);
  expect(() => parseEvent(JSON.stringify({ ...event, v: 99 }))).toThrow("event 7 has format 99");
  expect(() => parseEvent(JSON.stringify({ ...event, type: "AgentBanished" }))).toThrow("event 7 is a AgentBanished");
});
