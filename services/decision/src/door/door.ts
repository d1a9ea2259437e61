import { setTimeout as sleep } from "node:timers/promises";
import { ENTRY_FORMAT, type ViolationEntry } from "@gatehouse/protocol/entries";
import { VERBS, type Verb } from "@gatehouse/protocol/subjects";
import type { Violation } from "@gatehouse/protocol/violations";
import { end, task } from "../tasks/verbs.ts";
import { serveDecide } from "./decide.ts";
import {
  type Credential,
  type Exchange,
  failure,
  type Handler,
  isFresh,
  NO_POLICY,
  NOT_RECORDED,
  onceStored,
  type Replica,
  type Reply,
  success,
} from "./exchange.ts";
import { grantable, guarded, report, wait } from "./follow-ups.ts";
import { type Account, LIMITS, type Limit, type Load, takeDeadKeyTurn } from "./load.ts";
import { createPace, isLight } from "./pace.ts";

const HANDLERS = new Map<string, Handler>(
  Object.entries({ decide: serveDecide, wait, report, grantable, guarded, task, end } satisfies Record<Verb, Handler>),
);

const unknownVerb: Handler = () => failure("invalid_request", `The gate answers only ${VERBS.join(", ")}.`);

/** Each is written once: the faster a flood is refused, the less the other agents wait behind it. */
const BUSY = new Map(
  Object.entries(LIMITS).map(([limit, text]) => [
    limit,
    failure("busy", `${text} Do not run the tool; slow down and try again.`),
  ]),
);
const busy = (limit: Limit) => BUSY.get(limit) as Reply;

export type Door = ReturnType<typeof createDoor>;

/** The one way in, for NATS and HTTP alike: the limits, then the lease, then the verb. No promise here is rejected. */
export function createDoor(replica: Replica, load: Load) {
  const { projection, recorder, tallies, log } = replica;
  const holderOf = (key: string) => projection.policy.keys.get(key);
  const pace = createPace();

  function counted(reply: Reply): Reply {
    if (reply.error === "busy" || reply.error === "unavailable") tallies.errors[reply.error]++;
    return reply;
  }

  /** A request past a limit is refused before this returns. */
  function enter(handler: Handler, credential: Credential, body: Uint8Array): Reply | Promise<Reply> {
    const arrivedAt = performance.now();
    const holder = holderOf(credential.key);
    // A revoked key must not use up what its agent's live keys may send.
    const account = load.admit(holder && !holder.revoked ? holder.agent : credential.key, body.length, arrivedAt);
    return typeof account === "string" ? counted(busy(account)) : serve(handler, credential, body, arrivedAt, account);
  }

  async function serve(
    handler: Handler,
    { key, within }: Credential,
    body: Uint8Array,
    arrivedAt: number,
    account: Account,
  ): Promise<Reply> {
    let held = true;
    function release(): void {
      if (held) load.release(account, body.length);
      held = false;
    }
    const exchange: Exchange = { key, within, body, arrivedAt, account, release };
    try {
      const fresh = isFresh(replica, arrivedAt);
      if (fresh !== true && !(await fresh)) return counted(NO_POLICY);
      if (holderOf(key)?.revoked !== false && !takeDeadKeyTurn(account, performance.now()))
        return counted(busy("dead_key"));
      const reply = await (isLight(account, arrivedAt) ? handler(replica, exchange) : inTurn(handler, exchange));
      if (handler === serveDecide && reply.error === undefined) tallies.answered(arrivedAt);
      return counted(reply);
    } catch (err) {
      log.error({ err }, "a request failed");
      return counted(failure("unavailable", "The gate failed on this request. Do not run the tool."));
    } finally {
      release();
    }
  }

  const inTurn = (handler: Handler, exchange: Exchange) =>
    new Promise<Reply>((resolve) => {
      const run = async () => handler(replica, exchange);
      pace(exchange.account, {
        arrivedAt: exchange.arrivedAt,
        run: () => resolve(run()),
        giveUp: () => resolve(busy("time")),
      });
    });

  return {
    ask: (verb: string, credential: Credential, body: Uint8Array) =>
      enter(HANDLERS.get(verb) ?? unknownVerb, credential, body),

    /** Counts a body that holds other requests against its agent's limits, while `work` runs. */
    admit: (credential: Credential, body: Uint8Array, work: () => Promise<Reply>) => enter(work, credential, body),

    /** Gives the agent of a key, revoked or not, by a fresh policy, or the error if there is no such policy. */
    async identify(key: string): Promise<string | undefined | Reply> {
      const fresh = isFresh(replica, performance.now());
      return fresh === true || (await fresh) ? holderOf(key)?.agent : NO_POLICY;
    },

    /** Records an attempt. It resolves when that is stored or cannot be. */
    async violation(attempt: Violation["attempt"], { key }: Credential, detail: string): Promise<void> {
      const record: Handler = () => {
        if (recorder.isStalled()) return NOT_RECORDED;
        const violation = { attempt, agent: holderOf(key)?.agent ?? null, key: key.slice(0, 128), detail };
        const stamp = { audit_ref: recorder.nextRef(violation.agent), at: new Date().toISOString() };
        const entry: ViolationEntry = { v: ENTRY_FORMAT, kind: "violation", ...stamp, ...violation };
        const stored = onceStored(replica, JSON.stringify(entry), "", success({}));
        replica.governance.alert(violation);
        return stored;
      };
      await enter(record, { key }, new Uint8Array());
    },

    maxRequestBytes: replica.maxRequestBytes,

    /** Resolves when every request that came in has its answer. */
    async idle(): Promise<void> {
      do await sleep(10);
      while (load.heldBytes() > 0 || replica.governance.waits.size() > 0);
    },
  };
}
