import { setTimeout as sleep } from "node:timers/promises";
import type { PolicyResult } from "@gatehouse/protocol/api/common";
import { POLICY_TYPES } from "@gatehouse/protocol/events/policy";
import { LEASE_MS } from "@gatehouse/protocol/limits";
import type { Log } from "@gatehouse/service/log";
import type { Metrics } from "@gatehouse/service/metrics";
import type { Env } from "@gatehouse/service/settings";
import { readSigner } from "./agents/signer.ts";
import { chargeKeyer } from "./budgets/keyed-hash.ts";
import { complete } from "./complete.ts";
import type { Db } from "./history/event-table.ts";
import { type Decider, type History, HistoryLost } from "./history/history.ts";
import type { Author } from "./history/stamp.ts";
import type { Outbox } from "./outbox/outbox.ts";
import type { Settings } from "./settings.ts";
import { widenedBy } from "./widening/classify.ts";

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

  async function commit<Extra>(author: Author, decide: Decider<Extra>, { optimistic = false } = {}) {
    await outbox.requireWhole();
    return history.append(author, complete(decide, author.actor), optimistic);
  }

  /** Tells whether every replica must now judge by all that is stored: by its policy, and by the ends of its tasks. */
  async function bringIntoForce(): Promise<boolean> {
    const published = await publish();
    if (published) await sleep(2 * LEASE_MS);
    return published;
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
      return decide(state, nowMs);
    });
    // A command that changes nothing waits as well: it may repeat one that was stored and not yet in force.
    const inForce = await bringIntoForce();
    const changed = outcome.events.some((event) => POLICY_TYPES.has(event.type));
    const result: PolicyResult = {
      policy_version: before + Number(changed),
      changed,
      in_force: inForce,
      ...widenedBy(outcome.events),
    };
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

  const keyed = chargeKeyer(readSigner(parts.settings.GATEHOUSE_AGENT_SIGNER_FILE).seed);

  return { ...parts, state: history.state, keyed, commit, bringIntoForce, execute, changePolicy, gatesInForce };
}
