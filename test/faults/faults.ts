// Each fault says what it does, lasts a while, and undoes itself.
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { DECISIONS_STREAM, GOVERNANCE_STREAM, HEAD_STREAM, RECORDS_SUBJECT } from "@gatehouse/protocol/subjects";
import { identify } from "@gatehouse/stack/processes/identity";
import { familyOf } from "../harness/processes.ts";
import type { Fleet } from "./fleet.ts";
import type { Random } from "./random.ts";
import { DECISIONS_MAX_BYTES, type Rig } from "./rig.ts";

type Scene = { rig: Rig; fleet: Fleet; random: Random; lasting(): Promise<void>; say(what: string): void };
type Fault = (scene: Scene) => Promise<void>;
type Target = (scene: Scene) => string | Promise<string>;

export const FILL_THE_DISK = "fill the disk";

const HOUR_MS = 3_600_000;
const STREAMS = [HEAD_STREAM, GOVERNANCE_STREAM, DECISIONS_STREAM];

export async function until<Result>(what: string, attempt: () => Promise<Result>): Promise<NonNullable<Result>> {
  let cause = "";
  for (const endsAt = performance.now() + 60_000; performance.now() < endsAt; await sleep(100)) {
    const result = await attempt().catch((error) => {
      cause = `: ${error.message}`;
    });
    if (result) return result;
  }
  throw new Error(`waited a minute for ${what}${cause}`);
}

export const leaderOf = (rig: Rig, stream: string): Promise<string> =>
  until(`a leader of ${stream}`, async () => (await rig.streams.streams.info(stream)).cluster?.leader);

const instanceOf =
  (service: string): Target =>
  ({ rig, random }) =>
    random.pick(rig.services.filter((name) => name.startsWith(service)));
const anyService = instanceOf("");
const anyNode: Target = ({ rig, random }) => random.pick(rig.nodes);
const aLeader: Target = ({ rig, random }) => leaderOf(rig, random.pick(STREAMS));
const postgres: Target = () => "postgres";

const on =
  (target: Target, fault: (scene: Scene, name: string) => Promise<unknown>): Fault =>
  async (scene) => {
    const name = await target(scene);
    scene.say(name);
    await fault(scene, name);
  };

async function kill({ rig, lasting }: Scene, ...names: string[]): Promise<void> {
  await Promise.all(names.map(rig.kill));
  await lasting();
  await Promise.all(names.map((name) => rig.restart(name, { ready: !rig.services.includes(name) })));
}

async function pause({ rig, lasting }: Scene, name: string): Promise<void> {
  await rig.pause(name);
  await lasting();
  await rig.resume(name);
}

async function cut({ rig, lasting }: Scene, name: string, others?: string[]): Promise<void> {
  const links = rig.linksOf(name, others);
  for (const link of links) link.cut();
  await lasting();
  for (const link of links) link.heal();
}

const otherNodes = ({ rig }: Scene, node: string) => rig.nodes.filter((other) => other !== node);
const isolate = (scene: Scene, node: string) => cut(scene, node, otherNodes(scene, node));

/** With a limit of one byte on the size of files, every write to one fails. */
async function failWrites({ rig, lasting }: Scene, name: string): Promise<void> {
  const server = identify(rig.pid(name));
  rig.supervise(name);
  // Only a process's own user may limit it, and root's Postgres runs as another.
  const { uid, gid } = statSync(`/proc/${server.pid}`);
  const limit = (bytes: string) =>
    familyOf(server).map(({ pid }) => spawnSync("prlimit", ["--pid", `${pid}`, `--fsize=${bytes}:`], { uid, gid }));
  const [{ status, stderr, error }] = limit("1");
  if (status !== 0) throw new Error(`prlimit could not limit ${name}: ${error ?? stderr}`);
  await lasting();
  limit("unlimited");
}

/** A server that gives up is started again, as in a local stack. The services must come through alive. */
async function fillDisk({ rig, lasting }: Scene): Promise<void> {
  for (const server of [...rig.nodes, "postgres"]) rig.supervise(server);
  await rig.disk.whileFull(lasting);
}

async function fillStream({ rig, fleet, lasting }: Scene): Promise<void> {
  const auditors = rig.services.filter((name) => name.startsWith("auditor"));
  await Promise.all(auditors.map(rig.pause));
  const call = { action: "read:docs", args: { text: "filler ".repeat(DECISIONS_MAX_BYTES / 200) } };
  await until("a full stream", async () => /cannot record/.test((await fleet.ask(call)).error?.message));
  await lasting();
  await Promise.all(auditors.map(rig.resume));
}

const deleteStream = ({ rig }: Scene, name: string) =>
  until(`deleting ${name}`, () => rig.streams.streams.delete(name));

export const FAULTS: Record<string, Fault> = {
  "kill a replica": on(instanceOf("decision"), kill),
  "kill governance": on(instanceOf("governance"), kill),
  "kill an auditor": on(instanceOf("auditor"), kill),
  "kill NATS": on(anyNode, kill),
  "kill Postgres": on(postgres, kill),
  "kill everything": (scene) => kill(scene, ...scene.rig.services, ...scene.rig.nodes, "postgres"),
  "pause a replica": on(instanceOf("decision"), pause),
  "pause governance": on(instanceOf("governance"), pause),
  "pause an auditor": on(instanceOf("auditor"), pause),
  "pause NATS": on(anyNode, pause),
  "pause Postgres": on(postgres, pause),
  "cut off a replica": on(instanceOf("decision"), cut),
  "kill the replicas while DECISIONS is full": (scene) =>
    fillStream({ ...scene, lasting: () => kill(scene, "decision", "decision-2") }),
  "cut off governance": on(instanceOf("governance"), (scene, name) => cut(scene, name, scene.rig.nodes)),
  "cut off an auditor": on(instanceOf("auditor"), cut),
  "reset connections": on(anyService, async ({ rig, random }, name) => {
    for (let count = 0; count < 8; count++) {
      for (const link of rig.linksOf(name)) link.reset();
      await sleep(random.between(20, 400));
    }
  }),
  "fail the disk of NATS": on(anyNode, failWrites),
  "fail the disk of Postgres": on(postgres, failWrites),
  [FILL_THE_DISK]: fillDisk,
  "fill DECISIONS": fillStream,
  "delete a policy stream": on(({ random }) => random.pick([GOVERNANCE_STREAM, HEAD_STREAM]), deleteStream),
  "delete DECISIONS": (scene) => deleteStream(scene, DECISIONS_STREAM),
  "jump a clock": on(anyService, async ({ rig, random, lasting }, name) => {
    rig.setClock(name, random.pick([-25, -1, 1, 25]) * HOUR_MS);
    await lasting();
    rig.setClock(name, 0);
  }),
  "send the auditor garbage": async ({ rig, random }) => {
    const bytes = Uint8Array.from({ length: random.between(1, 2000) }, () => random.between(0, 255));
    await until("the stream to take it", () => rig.streams.jetstream().publish(RECORDS_SUBJECT, bytes));
  },
};

export const CLUSTER_FAULTS: Record<string, Fault> = {
  "kill a leader": on(aLeader, kill),
  "pause a leader": on(aLeader, pause),
  "isolate a leader": on(aLeader, isolate),
  "isolate a node": on(anyNode, isolate),
  "cut one link of a leader": on(aLeader, (scene, node) =>
    cut(scene, node, [scene.random.pick(otherNodes(scene, node))]),
  ),
  "depose a leader": on(
    ({ random }) => random.pick(STREAMS),
    ({ rig }, stream) => until("an answer", () => rig.operator.request(`$JS.API.STREAM.LEADER.STEPDOWN.${stream}`)),
  ),
};
