import type { ErrorCode, ErrorReply } from "@gatehouse/protocol/wire";
import type { Log } from "@gatehouse/service/log";
import type { GovernanceLine } from "../governance/governance-line.ts";
import type { Tallies } from "../metrics.ts";
import type { Lease } from "../projection/lease.ts";
import type { Projection } from "../projection/projection.ts";
import type { Recorder } from "../records/recorder.ts";
import type { KnownTasks } from "../tasks/known-tasks.ts";
import type { Account } from "./load.ts";

/** A reply's JSON text. `error` is set when that is an `ErrorReply`. */
export type Reply = { readonly json: string; readonly error?: ErrorCode };

/** What the broker or the HTTP door has seen, never the body's claim. `within` is the task of a task's token. */
export type Credential = { readonly key: string; readonly within?: string | undefined };

/** One request. */
export type Exchange = Credential & {
  readonly body: Uint8Array;
  readonly arrivedAt: number;
  readonly account: Account;
  /** Stops counting the request as in flight, before it is answered. */
  release(): void;
};

/** What the verbs work with. */
export type Replica = {
  readonly projection: Projection;
  readonly tasks: KnownTasks;
  readonly lease: Lease;
  readonly recorder: Recorder;
  readonly governance: GovernanceLine;
  readonly tallies: Tallies;
  readonly log: Log;
  readonly callKey: string;
  /** The most that one message to the broker may hold. */
  maxMessageBytes(): number;
  maxRequestBytes(): number;
};

export type Handler = (replica: Replica, exchange: Exchange) => Reply | Promise<Reply>;

export const success = <Value>(value: Value): Reply => ({ json: JSON.stringify(value) });

export const failure = (code: ErrorCode, message: string): Reply => ({
  json: JSON.stringify({ error: { code, message } } satisfies ErrorReply),
  error: code,
});

const unavailable = (cause: string): Reply => failure("unavailable", `${cause} Do not run the tool; try again later.`);

export const NOT_RECORDED = unavailable("The gate cannot record decisions now, so it gives none.");
export const NO_POLICY = unavailable("The gate cannot read the current policy.");
export const NO_GOVERNANCE = unavailable(
  "This needs a person, a task, a budget or a mark, and governance cannot be reached.",
);

/** Tells whether the replica knows of every change that had returned by this time. It waits for a read if it must. */
export function isFresh({ lease }: Replica, asOf: number): true | Promise<boolean> {
  let resolve: ((fresh: boolean) => void) | undefined;
  let covered = false;
  lease.whenFresh(asOf, (fresh) => {
    covered = fresh;
    resolve?.(fresh);
  });
  return (
    covered ||
    new Promise((settle) => {
      resolve = settle;
    })
  );
}

/** Gives the reply once its record is stored, and never before. */
export const onceStored = ({ recorder }: Replica, entry: string, payload: string, reply: Reply): Promise<Reply> =>
  new Promise((resolve) => recorder.add(entry, payload, (stored) => resolve(stored ? reply : NOT_RECORDED)));
