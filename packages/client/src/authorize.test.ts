import { expect, it, onTestFinished, vi } from "vitest";
import { authorize } from "./authorize.ts";
import { sleep } from "./timers.ts";

it("asks again while it waits past a budget, since a person may have reset the budget or raised it", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
  onTestFinished(() => vi.useRealTimers());
  const held = { verdict: "ESCALATE", code: "over_budget", human_gate_id: "HG-1", retry_after_ms: 86_400_000 };
  const answers = [held, { verdict: "ALLOW" }];
  const client = {
    decide: async () => answers.shift(),
    wait: (_, { timeoutMs }) => sleep(timeoutMs).then(() => "pending"),
  };
  const passing = authorize(client, "pay", {}, { waitMs: 3_600_000 }).catch((error) => error);
  await vi.runAllTimersAsync();
  expect((await passing).decision.verdict).toBe("ALLOW");
});
