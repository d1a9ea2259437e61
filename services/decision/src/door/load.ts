import {
  DEAD_KEY_RATE,
  MAX_BYTES_IN_FLIGHT_PER_REPLICA,
  MAX_BYTES_PER_SECOND_PER_AGENT,
  MAX_IN_FLIGHT_PER_AGENT,
} from "@gatehouse/protocol/limits";

/** What a request holds in memory beside its body. */
const OVERHEAD_BYTES = 1024;

export const LIMITS = {
  in_flight: `This agent has ${MAX_IN_FLIGHT_PER_AGENT} requests in flight.`,
  bytes: `This agent sends more than ${MAX_BYTES_PER_SECOND_PER_AGENT / 2 ** 20} MiB a second.`,
  full: "This replica is full.",
  time: "This agent's requests take more than its share of the replica's time.",
  dead_key: `This key is revoked or not enrolled, and sends more than ${DEAD_KEY_RATE.perSecond} requests a second.`,
};
export type Limit = keyof typeof LIMITS;

/** Of an agent or, for a key that is revoked or belongs to nobody, of that key. Times are `performance.now()`. */
export type Account = {
  inFlight: number;
  heldBytes: number;
  allowanceBytes: number;
  filledAt: number;
  /** Until then its requests are paced, however small they are. */
  costlyUntil: number;
  /** For a dead key: when its requests so far would have been sent at the rate that it may have. */
  turnsUsedUntil: number;
};

export function takeDeadKeyTurn(account: Account, now: number): boolean {
  const turnMs = 1000 / DEAD_KEY_RATE.perSecond;
  const usedUntil = Math.max(account.turnsUsedUntil, now) + turnMs;
  if (usedUntil - now > DEAD_KEY_RATE.burst * turnMs) return false;
  account.turnsUsedUntil = usedUntil;
  return true;
}

export type Load = ReturnType<typeof createLoad>;

/** An agent may hold only as much as is still free, so that one cannot fill the replica for the others. */
const hasRoom = (agentsBytes: number, allBytes: number): boolean =>
  agentsBytes <= MAX_BYTES_IN_FLIGHT_PER_REPLICA - allBytes;

/** The HTTP bodies that are still arriving, which no other limit sees. */
export function createUploads() {
  const byAgent = new Map<string, number>();
  let allBytes = 0;
  function add(agent: string, bytes: number): void {
    byAgent.set(agent, (byAgent.get(agent) ?? 0) + bytes);
    allBytes += bytes;
  }
  return {
    /** Gives the bytes to release for this piece of a body, or 0 if there is no room for it. */
    hold(agent: string, bytes: number): number {
      const held = bytes + OVERHEAD_BYTES;
      if (!hasRoom((byAgent.get(agent) ?? 0) + held, allBytes)) return 0;
      add(agent, held);
      return held;
    },
    release: (agent: string, held: number): void => add(agent, -held),
  };
}

/** Each agent's share of one replica. */
export function createLoad() {
  const accounts = new Map<string, Account>();
  let heldBytes = 0;

  return {
    heldBytes: () => heldBytes,

    /** The account to release the request from, or the limit that it is past. */
    admit(agent: string, bytes: number, now: number): Account | Limit {
      let account = accounts.get(agent);
      if (account === undefined) {
        account = {
          inFlight: 0,
          heldBytes: 0,
          allowanceBytes: MAX_BYTES_PER_SECOND_PER_AGENT,
          filledAt: now,
          costlyUntil: 0,
          turnsUsedUntil: 0,
        };
        accounts.set(agent, account);
      }
      const refill = ((now - account.filledAt) * MAX_BYTES_PER_SECOND_PER_AGENT) / 1000;
      account.allowanceBytes = Math.min(MAX_BYTES_PER_SECOND_PER_AGENT, account.allowanceBytes + refill);
      account.filledAt = now;

      if (account.inFlight >= MAX_IN_FLIGHT_PER_AGENT) return "in_flight";
      if (account.allowanceBytes < bytes) return "bytes";
      const held = bytes + OVERHEAD_BYTES;
      if (!hasRoom(account.heldBytes + held, heldBytes)) return "full";

      account.inFlight++;
      account.heldBytes += held;
      account.allowanceBytes -= bytes;
      heldBytes += held;
      return account;
    },

    release(account: Account, bytes: number): void {
      account.inFlight--;
      account.heldBytes -= bytes + OVERHEAD_BYTES;
      heldBytes -= bytes + OVERHEAD_BYTES;
    },
  };
}
