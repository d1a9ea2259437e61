// To skip an event that a later release wrote could be to skip a ban.
import { EVENT_FORMAT } from "@gatehouse/protocol/events";
import { HEAD_SUBJECT, POLICY_EVENTS_SUBJECT } from "@gatehouse/protocol/subjects";
import { expect, it, onTestFinished } from "vitest";
import { publisher } from "../audit/records.ts";
import { startAgent } from "../conformance/agents.ts";
import { startStack } from "../harness/stack.ts";
import { appendEvents } from "./appended.ts";
import { POLICY } from "./released.ts";

it.each([
  ["an unknown type", { type: "AgentPaused" }, "is a AgentPaused, which this release does not know"],
  ["a later format", { type: "AgentFrozen", v: EVENT_FORMAT + 1 }, `has format ${EVENT_FORMAT + 1}, and this release`],
])("governance and a replica stop at an event of %s, and say why", async (_name, fields, why) => {
  const stack = await startStack({ auditor: 0 });
  onTestFinished(stack.stop);
  await stack.apply(POLICY);
  const agent = await startAgent(stack, "builder");
  const { nats, publish } = await publisher(stack);
  onTestFinished(() => Promise.all([agent.close(), nats.close()]));
  const read = () => agent.send('{"action":"fs:read"}');
  const { verdict, policy_version } = await read();
  expect(verdict).toBe("ALLOW");

  const policy = { version: policy_version + 1, part: 1, parts: 1 };
  const event = { policy, data: { agent: "builder" }, ...fields };
  const { position, digest, text } = await appendEvents(stack.databaseUrls.governance, [event]);
  await publish(text, POLICY_EVENTS_SUBJECT);
  await publish(JSON.stringify({ policy_version: policy.version, position, digest }), HEAD_SUBJECT);

  const message = new RegExp(`event ${position} ${why}.*: upgrade Gatehouse`);
  for (const name of ["governance", "decision"]) {
    await expect.poll(async () => (await fetch(`${stack.urls[name]}/readyz`)).text()).toMatch(message);
    await expect.poll(() => stack.log(name)).toMatch(message);
  }
  await expect.poll(read).toMatchObject({ error: { code: "unavailable" } });
  const refused = await stack.cli(["grant", "builder", "db:select"]);
  expect(refused.code).not.toBe(0);
  expect(refused.stderr).toMatch(message);
});
