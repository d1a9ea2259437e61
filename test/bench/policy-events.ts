// A long history of policy, which commands would take hours to make.
import assert from "node:assert/strict";
import { POLICY_EVENTS_SUBJECT } from "@gatehouse/protocol/subjects";
import postgres from "postgres";
import { insertEvents } from "../../services/governance/src/history/event-table.ts";
import { stamp } from "../../services/governance/src/history/stamp.ts";
import { publisher } from "../audit/records.ts";
import type { Gatehouse } from "./gatehouse.ts";
import { type Agent, TOOLS } from "./workload.ts";

const AT_ONCE = 500;

/** Each agent in turn is granted a tool, and loses it in the next round. */
function factAt(fleet: Agent[], n: number) {
  const [agent, round] = [fleet[n % fleet.length].name, Math.floor(n / fleet.length)];
  const pattern = TOOLS[(round >> 1) % TOOLS.length];
  return round % 2 === 0
    ? { type: "RuleGranted", data: { agent, list: "allow", rule: pattern } }
    : { type: "RuleRevoked", data: { agent, list: "allow", pattern } };
}

/** Stores and publishes them as governance would: each a policy version, and a message, of its own. */
export async function addPolicyEvents({ stack, call }: Gatehouse, fleet: Agent[], count: number): Promise<void> {
  const { policy_version: first } = await call("/v1/policy/unfreeze", { agent: null });
  await Promise.all(["governance", "auditor"].map((name) => stack.kill(name)));
  const sql = postgres(stack.databaseUrls.superuser);
  const { nats, publish } = await publisher(stack);
  let [tip] = await sql`select position::int, digest from governance.events order by position desc limit 1`;
  for (let start = 0; start < count; start += AT_ONCE) {
    const events = Array.from({ length: AT_ONCE }, (_, n) => {
      const place = { tip, policyVersion: first + start + n, at: new Date().toISOString(), actor: "admin" };
      const [stored] = stamp([factAt(fleet, start + n)], place);
      tip = { position: stored.event.position, digest: stored.digest };
      return stored;
    });
    await Promise.all([insertEvents(sql, events), ...events.map(({ text }) => publish(text, POLICY_EVENTS_SUBJECT))]);
  }
  await Promise.all([sql.end(), nats.close()]);
  await stack.kill("decision");
  await stack.restart("governance");
  assert.equal((await call("/v1/policy/unfreeze", { agent: null })).policy_version, first + count);
  await stack.restart("decision");
}
