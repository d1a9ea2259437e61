// Events and decisions reach the ledger by two streams, and replicas may stand on different versions at once. So a
// decision can come before its policy, or after later ones.
import { createPolicy, evolve, type Policy } from "@gatehouse/policy/state";
import type { RecordedPolicyEvent } from "@gatehouse/protocol/events";

const HELD_CHARS = 8 * 2 ** 20;

type Waiting<Item> = { readonly version: number; readonly item: Item };

/** Gives each item to `judge` with the policy of its version, or with undefined if that version never comes. */
export function byVersion<Item>(judge: (item: Item, policy: Policy | undefined) => void) {
  const events: Buffer[] = [];
  const madeAtMs = new Map<number, number>();
  const newFold = () => ({ policy: createPolicy(), next: 0 });
  const leading = newFold();
  let trailing = newFold();
  let held: Waiting<Item>[] = [];
  let heldChars = 0;

  function reach(fold: typeof leading, version: number): Policy | undefined {
    while (fold.policy.version < version && fold.next < events.length) {
      evolve(fold.policy, JSON.parse(String(events[fold.next++])));
    }
    return fold.policy.version === version ? fold.policy : undefined;
  }

  const hasCome = (version: number): boolean => version === 0 || madeAtMs.has(version);

  /** Stragglers move forward in time too, so the fold that follows them seldom starts over. */
  function release(): void {
    const due = held.filter(({ version }) => hasCome(version)).sort((a, b) => a.version - b.version);
    held = held.filter(({ version }) => !hasCome(version));
    heldChars = 0;
    for (const { version, item } of due) {
      if (version < trailing.policy.version) trailing = newFold();
      judge(item, reach(version < leading.policy.version ? trailing : leading, version));
    }
  }

  return {
    event({ type, data, policy }: RecordedPolicyEvent, timeMs: number): void {
      events.push(Buffer.from(JSON.stringify({ type, data, policy })));
      if (policy.part === policy.parts) madeAtMs.set(policy.version, timeMs);
    },
    take(version: number, item: Item, chars: number): void {
      if (version === leading.policy.version) judge(item, leading.policy);
      else if (version > leading.policy.version && hasCome(version)) judge(item, reach(leading, version));
      else {
        held.push({ version, item });
        heldChars += chars;
        if (heldChars > HELD_CHARS) release();
      }
    },
    /** When the version after this one was stored, if the ledger has shown it yet. */
    replacedAtMs: (version: number): number => madeAtMs.get(version + 1) ?? Infinity,
    finish(): void {
      release();
      for (const { item } of held.splice(0)) judge(item, undefined);
    },
  };
}
