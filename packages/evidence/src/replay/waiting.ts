const FIRST_RETRY = 1000;

/**
 * Events and decisions reach the ledger by two streams, so a decision can come before the events that it rests on.
 * `attempt` tells whether it is done with an item. The others wait, and get a last attempt that must settle them.
 */
export function waitingRoom<Item>(attempt: (item: Item, last: boolean) => boolean) {
  let waiting: Item[] = [];
  let retryAt = FIRST_RETRY;
  return {
    take(item: Item): void {
      if (attempt(item, false) || waiting.push(item) < retryAt) return;
      waiting = waiting.filter((each) => !attempt(each, false));
      // Twice as many, so that those that wait to the end are not tried over and over.
      retryAt = Math.max(FIRST_RETRY, 2 * waiting.length);
    },
    finish(): void {
      for (const item of waiting.splice(0)) attempt(item, true);
    },
  };
}
