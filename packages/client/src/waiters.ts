import { aborted, type GateError, timedOut } from "./gate-error.ts";
import { LONGEST_TIMER_MS, onAbort } from "./timers.ts";

/** Expiry is no finer than this, so that a flood of timeouts costs a few sweeps and not one each. */
const SWEEP_GAP_MS = 20;

/** A class, since V8 may come to make a literal in the old generation, where it would hold its reply for long. */
class Waiter {
  readonly id: number;
  readonly timeoutMs: number;
  readonly deadline: number;
  resolve!: (reply: never) => void;
  reject!: (error: GateError) => void;
  unlisten: (() => void) | undefined;

  constructor(id: number, timeoutMs: number) {
    this.id = id;
    this.timeoutMs = timeoutMs;
    this.deadline = performance.now() + timeoutMs;
  }
}

const emptySlots = (length: number) => new Array<Waiter | undefined>(length).fill(undefined);

/** The requests that await an answer, under one timer. No number is given out twice. */
export function createWaiters() {
  // Not a Map: its discarded tables keep answered requests alive, which made garbage collection a fifth of a call's cost.
  let slots = emptySlots(2);
  let count = 0;
  let lastId = 0;
  let timer: NodeJS.Timeout | undefined;
  let timerAt = Infinity;

  const all = () => slots.filter((waiter) => waiter !== undefined);

  function nextId(): number {
    if (2 * count >= slots.length) {
      const waiting = all();
      slots = emptySlots(2 * slots.length);
      for (const waiter of waiting) slots[waiter.id % slots.length] = waiter;
    }
    do lastId++;
    while (slots[lastId % slots.length] !== undefined);
    return lastId;
  }

  function take(id: number): Waiter | undefined {
    const waiter = slots[id % slots.length];
    if (waiter?.id !== id) return undefined;
    slots[id % slots.length] = undefined;
    count--;
    waiter.unlisten?.();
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
    for (const { id, deadline, timeoutMs } of all()) {
      if (deadline > now) next = Math.min(next, deadline);
      else take(id)?.reject(timedOut(timeoutMs));
    }
    timerAt = Infinity;
    if (next < Infinity) wakeAt(Math.max(next, now + SWEEP_GAP_MS));
  }

  return {
    take,
    /** `send` gets the number that the answer must bear. */
    add<Reply>(send: (id: number) => void, timeoutMs: number, signal: AbortSignal | undefined): Promise<Reply> {
      return new Promise((resolve, reject) => {
        const id = nextId();
        send(id);
        const waiter = new Waiter(id, timeoutMs);
        waiter.resolve = resolve;
        waiter.reject = reject;
        waiter.unlisten = signal && onAbort(signal, () => take(id)?.reject(aborted(signal)));
        slots[id % slots.length] = waiter;
        count++;
        if (waiter.deadline < timerAt) wakeAt(waiter.deadline);
      });
    },
    /** Fails those of the requests so far that still have no answer after this long. */
    rejectAfter(delayMs: number, error: GateError): void {
      const newest = lastId;
      setTimeout(() => {
        for (const { id } of all()) if (id <= newest) take(id)?.reject(error);
      }, delayMs).unref();
    },
    rejectAll(error: GateError): void {
      for (const { id } of all()) take(id)?.reject(error);
    },
  };
}
