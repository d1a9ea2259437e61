import { setTimeout as sleep } from "node:timers/promises";
import type { PolicyResult } from "@gatehouse/protocol/api/common";
import { POLICY_TYPES } from "@gatehouse/protocol/events/policy";
import { LEASE_MS } from "@gatehouse/protocol/limits";
import type { Log } from "@gatehouse/service/log";
import type { Metrics } from "@gatehouse/service/metrics";
import type { Env } from "@gatehouse/service/settings";
import { cancelGates } from "./gates/end.ts";
import type { Db } from "./history/event-table.ts";
import { type Decider, type History, HistoryLost } from "./history/history.ts";
import type { Author } from "./history/stamp.ts";
import type { Outbox } from "./outbox/outbox.ts";
import type { Settings } from "./settings.ts";

type Parts = { env: Env; settings: Settings; log: Log; metrics: Metrics; db: Db; history: History; outbox: Outbox };

export type Governance = ReturnType<typeof createGovernance>;

/** What routes work with. `state` is current for a request once its person has been identified. */
export function createGovernance(parts: Parts) {
  const { history, outbox, log } = parts;

  /** Tells whether the stream now holds all that is stored. If not, the outbox goes on trying. */
  const publish = () =>
    outbox.publish().then(
      () => true,
      (err) => {
        if (err instanceof HistoryLost) throw err;
        log.warn({ err }, "a change is stored and not yet published");
        return false;
      },
    );

  async function commit<Extra>(author: Author, decide: Decider<Extra>) {
    await outbox.requireWhole();
    return history.append(author, decide);
  }

  /** Runs a command that leaves the policy alone. */
  async function execute<Extra>(author: Author, decide: Decider<Extra>) {
    const outcome = await commit(author, decide);
    if (outcome.events.length > 0) await publish();
    return outcome;
  }

  /** Runs a command whose events are one policy version, and waits until every replica must judge by it. */
  async function changePolicy<Extra>(author: Author, decide: Decider<Extra>) {
    let before = 0;
    const outcome = await commit(author, (state, nowMs) => {
      before = state.policy.version;
      const decided = decide(state, nowMs);
      if ("refused" in decided) return decided;
      return { ...decided, events: [...decided.events, ...cancelGates(state.gates, decided.events)] };
    });
    // A command that changes nothing waits as well: it may repeat one that was stored and not yet in force.
    const inForce = await publish();
    if (inForce) await sleep(2 * LEASE_MS);
    const changed = outcome.events.some((event) => POLICY_TYPES.has(event.type));
    const result: PolicyResult = { policy_version: before + Number(changed), changed, in_force: inForce };
    return { ...outcome, result };
  }

  let gatesChangedAt = -Infinity;
  history.folded.on("event", ({ position }) => {
    if (position === history.state.gates.revision) gatesChangedAt = performance.now();
  });

  /** Waits until no replica can call a gate pending whose change this instance has seen. */
  async function gatesInForce(): Promise<void> {
    const leftMs = gatesChangedAt + 2 * LEASE_MS - performance.now();
    if (leftMs > 0) await sleep(leftMs);
  }

  return { ...parts, state: history.state, commit, execute, changePolicy, gatesInForce };
}
