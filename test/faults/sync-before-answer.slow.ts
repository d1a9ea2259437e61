// "No verdict without a record", against a power cut, which no kill can stand for. The answer passes through the broker, so one trace shows the order.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { BASE_POLICY, command, natsAgent } from "./agents.ts";
import { startRig } from "./rig.ts";

const CALLS = 200;
const hasStrace = spawnSync("strace", ["-V"]).status === 0;

/** The verdicts that went to the agent's socket, each with whether a sync of its record had returned by then. */
function answersIn(trace: string): boolean[] {
  const written = new Map<string, string[]>();
  const syncing = new Map<string, string[]>();
  const synced = new Set<string>();
  const answers: boolean[] = [];
  for (const line of trace.replace(/", iov_len=\d+\}, \{iov_base="/g, "").split("\n")) {
    const [, thread, call, file] = /^(\d+) +(?:<\.\.\. )?(\w+)(?:\(\d+<(.*?)>[,) ])?/.exec(line) ?? [];
    const refs = line.match(/audit:\/\/\w+\/\d+/g) ?? [];
    if (call?.endsWith("sync")) {
      if (file) syncing.set(thread, written.get(file)?.splice(0) ?? []);
      if (/= 0$/.test(line)) for (const ref of syncing.get(thread) ?? []) synced.add(ref);
    } else if (file?.includes("/streams/DECISIONS/msgs/")) {
      written.set(file, [...(written.get(file) ?? []), ...refs]);
    } else if (line.includes("MSG _GATE.")) {
      answers.push(...refs.map((ref) => synced.has(ref)));
    }
  }
  return answers;
}

async function trace(mutant?): Promise<boolean[]> {
  const rig = await startRig({ mutant });
  onTestFinished(rig.stop);
  await command(rig, "policy/apply", { definitions: BASE_POLICY });
  const agent = await natsAgent(rig, "worker");
  const file = join(rig.home, "trace");
  const options = "-f -y -s 1000000 -e trace=write,writev,pwrite64,fsync,fdatasync".split(" ");
  const strace = spawn("strace", [...options, "-o", file, "-p", `${rig.pid("nats")}`]);
  expect(`${await once(strace.stderr, "data")}`).toMatch("attached");
  // A traced broker is slow, and on a busy machine a call may time out with no verdict.
  for (let verdicts = 0; verdicts < CALLS; ) {
    const replies = await Promise.all(Array.from({ length: 10 }, () => agent.ask({ action: "read:docs" })));
    verdicts += replies.filter(({ verdict }) => verdict).length;
  }
  await agent.close();
  strace.kill();
  await once(strace, "exit");
  return answersIn(readFileSync(file, "utf8"));
}

it.skipIf(!hasStrace)("syncs each record to disk before its verdict leaves (needs strace)", async () => {
  const answers = await trace();
  expect(answers.length).toBeGreaterThanOrEqual(CALLS);
  expect(answers).not.toContain(false);
});

it.skipIf(!hasStrace)("sees it in a build that answers first (needs strace)", async () => {
  expect(await trace("answer before write")).toContain(false);
});
