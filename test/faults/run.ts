import { cpSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { ledgerOf } from "../conformance/agents.ts";
import { temporaryFolder } from "../harness/cli.ts";
import { mountSmallDisk } from "../harness/small-disk.ts";
import { check, type Violation } from "./check.ts";
import { CLUSTER_FAULTS, FAULTS, FILL_THE_DISK, until } from "./faults.ts";
import { type Fleet, startFleet } from "./fleet.ts";
import type { Mutant } from "./mutants.ts";
import { seeded } from "./random.ts";
import { type Rig, startRig } from "./rig.ts";

const RECOVERY_MS = 10_000;
/** A server whose disk failed has to start again. */
const DISK_RECOVERY_MS = 30_000;
const DISK_MIB = 400;

export type Plan = {
  seed: number;
  clustered: boolean;
  /** How many to draw, or their names. */
  faults: number | string[];
  /** The longest that one lasts. The default outlasts an election. */
  longestMs?: number;
  mutant?: Mutant;
  say?: (line: string) => void;
};

/** No fault comes twice before every other has come, and half of a cluster's are its own. */
function schedule({ seed, clustered, faults }: Plan): string[] {
  if (typeof faults !== "number") return faults;
  const random = seeded(`schedule ${seed}`);
  const decks: string[][] = [[], []];
  return Array.from({ length: faults }, () => {
    const kind = clustered ? random.between(0, 1) : 0;
    if (decks[kind].length === 0) decks[kind] = Object.keys([FAULTS, CLUSTER_FAULTS][kind]);
    return decks[kind].splice(random.between(0, decks[kind].length - 1), 1)[0];
  });
}

/** Waits until the ledger has every verdict that was given so far. */
async function recorded(rig: Rig, { calls }: Fleet): Promise<void> {
  const refs = calls.flatMap(({ reply }) => reply.audit_ref ?? []);
  await until("every verdict to reach the ledger", async () => {
    const held = new Set((await ledgerOf(rig)).map((entry) => entry.audit_ref));
    return refs.every((ref) => held.has(ref));
  });
}

async function judge(rig: Rig, { calls, commands, tasks }: Fleet): Promise<Violation[]> {
  await until("the ledger to catch up", async () => {
    const { state, lag } = (await rig.api("GET", "/v1/audit/health")).json;
    return state === "halted" || lag?.messages === 0;
  });
  const audit = async (verb: string) => {
    const { json, stderr } = await rig.cli(["audit", verb, "--json"]);
    return json ?? { stderr };
  };
  const [ledger, verification, replay] = await Promise.all([ledgerOf(rig), audit("verify"), audit("replay")]);
  return check({ calls, commands, tasks, ledger, verification, replay });
}

/** One deployment through one schedule of faults. The seed fixes the schedule, though not the processes' timing. */
export async function runFaults(plan: Plan) {
  const { seed, longestMs = 12_000, say = () => {} } = plan;
  let names = schedule(plan);
  const disk = names.includes(FILL_THE_DISK) ? mountSmallDisk(DISK_MIB) : undefined;
  if (disk === undefined && names.includes(FILL_THE_DISK)) {
    console.warn(`"${FILL_THE_DISK}" is skipped, because this user may not mount a tmpfs`);
    names = names.filter((name) => name !== FILL_THE_DISK);
  }
  const rig = await startRig({ ...plan, disk });
  const violations: Violation[] = [];
  const faults: string[] = [];
  let slowestRecoveryMs = 0;
  let fleet: Fleet | undefined;

  async function recover(): Promise<void> {
    const healedAt = performance.now();
    await until("the gate to answer again", fleet.isServed);
    const tookMs = Math.round(performance.now() - healedAt);
    say(`served again after ${tookMs} ms`);
    slowestRecoveryMs = Math.max(slowestRecoveryMs, tookMs);
    const limitMs = faults.at(-1).includes("disk") ? DISK_RECOVERY_MS : RECOVERY_MS;
    if (tookMs > limitMs) violations.push({ rule: "recovered", detail: `${tookMs} ms after "${faults.at(-1)}"` });
    await Promise.all(
      rig.services.map((name) => until(name, async () => (await fetch(`${rig.urls[name]}/readyz`)).ok)),
    );
  }

  try {
    fleet = await startFleet(rig, seed);
    for (const [index, name] of names.entries()) {
      const random = seeded(`fault ${seed} ${index}`);
      await sleep(random.between(0, longestMs / 8));
      const lastingMs = Math.round(longestMs * random.fraction() ** 2);
      faults.push(name);
      say(`${name}, for ${lastingMs} ms`);
      await { ...FAULTS, ...CLUSTER_FAULTS }[name]({ rig, fleet, random, say, lasting: () => sleep(lastingMs) });
      // A record is lost if both NATS and its replica lose it, so the next fault waits until it has been sent again.
      if (mayLoseRecords(name)) await recover().then(() => recorded(rig, fleet));
      // One fault in three meets a deployment that is still recovering from the last.
      else if (random.between(0, 2) > 0 || index === names.length - 1 || !mayOverlap(names[index + 1])) await recover();
    }
    await fleet.stop();
    violations.push(...(await judge(rig, fleet)));
  } catch (error) {
    violations.push({ rule: "recovered", detail: (error as Error).message });
  }

  for (const name of [...rig.services, ...rig.nodes, "postgres"]) {
    if (rig.pid(name) === undefined) violations.push({ rule: "alive", detail: `${name} ended by itself` });
  }
  const logs = violations.length > 0 && !plan.mutant ? temporaryFolder() : undefined;
  if (logs) cpSync(rig.layout.logs, logs, { recursive: true });
  await fleet?.stop();
  await rig.stop();

  const count = (code: string) => fleet?.calls.filter(({ reply }) => reply.code === code).length ?? 0;
  const seen = {
    verdicts: fleet?.calls.filter(({ reply }) => reply.verdict).length ?? 0,
    approvals: count("approved"),
    overBudget: count("over_budget"),
    byStandingApproval: count("standing_approval"),
    inEndedTasks: count("task_ended"),
    changes: fleet?.commands.filter(({ reply }) => reply.in_force).length ?? 0,
  };
  return { faults, violations, slowestRecoveryMs, seen, logs };
}

const mayLoseRecords = (name: string): boolean => /disk|delete DECISIONS/.test(name);

/** The others need a deployment that works, to begin. */
const mayOverlap = (name: string): boolean =>
  /^(kill|pause|cut|isolate|reset) /.test(name) && !name.includes("DECISIONS");
