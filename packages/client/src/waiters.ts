import { aborted, type GateError, timedOut } from "./gate-error.ts";
import { LONGEST_TIMER_MS, onAbort } from "./timers.ts";

/** Expiry is no finer than this, so that a flood of timeouts costs a few sweeps and not one each. */
const SWEEP_GAP_MS = 20;

type Waiter = {
  readonly id: number;
  readonly timeoutMs: number;
  readonly deadline: number;
  resolve(reply: never): void;
  reject(error: GateError): void;
  readonly unlisten: (() => void) | undefined;
};

/** The requests that await an answer, under one timer. No number is given out twice. */
export function createWaiters() {
  const waiting = new Map<number, Waiter>();
  let lastId = 0;
  let timer: NodeJS.Timeout | undefined;
  let timerAt = Infinity;

  function take(id: number): Waiter | undefined {
    const waiter = waiting.get(id);
    waiting.delete(id);
    waiter?.unlisten?.();
    return waiter;
  }

  function wakeAt(time: number): void {
    clearTimeout(timer);
    timerAt = time;
    timer = setTimeout(sweep, Math.min(time - performance.now(), LONGEST_TIMER_MS)).unref();
  }

  function sweep(): void {
    const now = performance.now();
    let next = Infinity;
    for (const { id, deadline, timeoutMs } of waiting.values()) {
      if (deadline > now) next = Math.min(next, deadline);
      else take(id)?.reject(timedOut(timeoutMs));
    }
    timerAt = Infinity;
    if (next < Infinity) wakeAt(Math.max(next, now + SWEEP_GAP_MS));
  }

  function rejectUpTo(newest: number, error: GateError): void {
    for (const id of waiting.keys()) {
      if (id > newest) return;
      take(id)?.reject(error);
    }
  }

  return {
    take,
    /** `send` gets the number that the answer must bear. */
    add<Reply>(send: (id: number) => void, timeoutMs: number, signal: AbortSignal | undefined): Promise<Reply> {
      return new Promise((resolve, reject) => {
        const id = ++lastId;
        send(id);
        const deadline = performance.now() + timeoutMs;
        const unlisten = signal && onAbort(signal, () => take(id)?.reject(aborted(signal)));
        waiting.set(id, { id, timeoutMs, deadline, resolve, reject, unlisten });
        if (deadline < timerAt) wakeAt(deadline);
      });
    },
    /** Fails those of the requests so far that still have no answer after this long. */
    rejectAfter: (delayMs: number, error: GateError): void =>
      void setTimeout(rejectUpTo, delayMs, lastId, error).unref(),
    rejectAll: (error: GateError): void => rejectUpTo(lastId, error),
  };
}
