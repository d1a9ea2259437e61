// "A revoke holds when it returns", on a cluster: a leader that is cut off goes on answering reads for some seconds after the others have replaced it.
import { setTimeout as sleep } from "node:timers/promises";
import { HEAD_STREAM } from "@gatehouse/protocol/subjects";
import { openStreams, readHead } from "@gatehouse/service/streams";
import { expect, it, onTestFinished } from "vitest";
import { ledgerOf } from "../conformance/agents.ts";
import { connectAs } from "../harness/nats.ts";
import { BASE_POLICY, command, httpAgent, natsAgent } from "./agents.ts";
import { leaderOf, until } from "./faults.ts";
import { startRig } from "./rig.ts";

const versionAt = async (streams) => (await readHead(streams)).head.policy_version;

/** A server that has lost the cluster's own leader says so, and answers no read. So the victim leads both. */
async function leadBoth(rig): Promise<string> {
  const lastElection = (node) =>
    rig
      .log(node)
      .match(/(?:Self is new JetStream cluster|new) metadata leader/g)
      ?.at(-1);
  const node = await until("the cluster's leader", async () =>
    rig.nodes.find((node) => /^Self/.test(lastElection(node))),
  );
  while ((await leaderOf(rig, HEAD_STREAM)) !== node) {
    await rig.operator.request(`$JS.API.STREAM.LEADER.STEPDOWN.${HEAD_STREAM}`).catch(() => {});
    await sleep(1000);
  }
  return node;
}

/** Gives what was allowed, to the agents or in the ledger, of calls that were sent to the deposed side after a revoke. */
async function staleAllows(mutant) {
  const rig = await startRig({ clustered: true, mutant });
  onTestFinished(rig.stop);
  await command(rig, "policy/apply", { definitions: BASE_POLICY });
  const leader = await leadBoth(rig);
  const others = rig.nodes.filter((node) => node !== leader);
  const agents = [await natsAgent(rig, "worker", rig.natsUrlOf(leader)), await httpAgent(rig, "worker")];
  const onLeader = await connectAs(rig.natsUrlOf(leader), rig.natsCreds.unrestricted);
  const deposed = await openStreams(onLeader);
  await command(rig, "policy/grant", { agent: "worker", pattern: "job:1" });
  for (const name of rig.services) {
    const servers = name === "decision" ? [leader] : others;
    await rig.restart(name, { env: { GATEHOUSE_NATS_URL: servers.map(rig.natsUrlOf).join(",") } });
  }
  for (const agent of agents) expect(await agent.ask({ action: "job:1" })).toMatchObject({ verdict: "ALLOW" });

  const routes = rig.linksOf(leader, others);
  for (const route of routes) route.cut();
  const revoke = () => command(rig, "policy/revoke", { agent: "worker", pattern: "job:1" });
  const { policy_version } = await until("the revoke", () => revoke().then((reply) => reply.in_force && reply));
  const asking = agents.map((agent) => agent.ask({ action: "job:1", args: { late: true } }));
  await sleep(200);
  const stillAnswers = (await versionAt(deposed).catch(() => Infinity)) < policy_version;
  for (const route of routes) route.heal();

  const replies = await Promise.all(asking);
  for (const agent of agents) {
    await until("the revoke to reach it", async () => (await agent.ask({ action: "job:1" })).verdict === "DENY");
  }
  await Promise.all([onLeader.close(), agents[0].close()]);
  await until("the ledger", async () => (await rig.api("GET", "/v1/audit/health")).json.lag.messages === 0);
  const entries = (await ledgerOf(rig)).filter(({ args }) => args?.late);
  return stillAnswers ? [...replies, ...entries].filter(({ verdict }) => verdict === "ALLOW") : undefined;
}

/** An election may outlast the old leader's belief in itself, and then the run shows nothing. */
async function whileDeposed(mutant?) {
  for (let attempt = 0; attempt < 4; attempt++) {
    const allows = await staleAllows(mutant);
    if (allows) return allows;
  }
  throw new Error("the old leader never answered after the revoke");
}

it("gives no stale verdict to an agent and a replica on a deposed leader's side", async () => {
  expect(await whileDeposed()).toEqual([]);
});

it("would give one if a read alone were believed", async () => {
  expect(await whileDeposed("any leader is believed")).not.toEqual([]);
});
