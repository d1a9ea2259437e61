import { setTimeout as sleep } from "node:timers/promises";
import { expect, it, onTestFinished } from "vitest";
import { command, natsAgent } from "../faults/agents.ts";
import { startStack } from "../harness/stack.ts";

const MAX = 12_000;
const LANES = 16;
const PARTS = ["decision", "governance", "postgres", "decision-2", "nats", "governance-2", "auditor"];

it("never passes one hot budget while each part is killed in turn, and leaves 95% of it usable", async () => {
  const stack = await startStack({ replicas: 2, governance: 2 });
  onTestFinished(stack.stop);
  await command(stack, "policy/apply", {
    definitions: [
      { kind: "tool", name: "spend", definition: [{ tier: 1, reversible: true }] },
      { kind: "role", name: "everyone", definition: { allow: ["spend"] } },
      { kind: "budget", name: "hot", definition: { action: "spend", max: MAX, per_ms: 86_400_000 } },
    ],
  });
  const agents = await Promise.all(["a", "b"].map((name) => natsAgent(stack, name)));
  onTestFinished(() => Promise.all(agents.map((agent) => agent.close())));

  let [allowed, killed] = [0, 0];
  async function spendUntilFull(agent): Promise<void> {
    for (;;) {
      const { verdict, error } = await agent.ask({ action: "spend" }, "decide", 2000);
      if (verdict === "DENY") return;
      if (verdict === "ALLOW") allowed++;
      // Slower once this part's share is spent, so that the load lasts through every kill.
      if (error || allowed > (MAX * (killed + 1)) / (PARTS.length + 1)) await sleep(200);
    }
  }
  const load = Promise.all(agents.flatMap((agent) => Array.from({ length: LANES / 2 }, () => spendUntilFull(agent))));
  for (const part of PARTS) {
    await expect
      .poll(() => allowed, { interval: 5, timeout: 60_000 })
      .toBeGreaterThan((MAX * (killed + 0.5)) / (PARTS.length + 1));
    await stack.kill(part);
    expect(allowed, `when ${part} was killed`).toBeLessThan(0.95 * MAX);
    await stack.restart(part);
    killed++;
  }
  await load;

  expect(allowed).toBeLessThanOrEqual(MAX);
  expect(allowed).toBeGreaterThanOrEqual(0.95 * MAX);
  const { json: attestation } = await stack.cli(["audit", "attest", "--json"]);
  expect(attestation.replay).toMatchObject({ mismatched: 0, not_replayable: 0 });
  expect(attestation.findings.verdicts.ALLOW).toBeLessThanOrEqual(MAX);
  console.log(`${allowed} of ${MAX} were usable`);
});
