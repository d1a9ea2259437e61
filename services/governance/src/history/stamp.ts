import { digest } from "@gatehouse/protocol/digest";
import { formatOf } from "@gatehouse/protocol/event-format";
import type { RecordedEvent } from "@gatehouse/protocol/events";
import { POLICY_TYPES } from "@gatehouse/protocol/events/policy";
import { MAX_EVENT_BYTES } from "@gatehouse/protocol/limits";
import { Refusal } from "@gatehouse/service/failure";
import type { NewEvent } from "../outcome.ts";

export type StoredEvent = { readonly event: RecordedEvent; readonly text: string; readonly digest: string };

/** The last event of a history. An empty history has position 0. */
export type Tip = { readonly position: number; readonly digest: string };

export type Author = { readonly actor: string; readonly reason?: string | undefined };

/** Gives one command's events their place after `tip`. Its policy events are the parts of one new policy version. */
export function stamp(
  events: readonly NewEvent[],
  { tip, policyVersion, at, actor, reason }: Author & { tip: Tip; policyVersion: number; at: string },
): StoredEvent[] {
  const parts = events.filter((event) => POLICY_TYPES.has(event.type)).length;
  let part = 0;
  let prev = tip.digest;
  return events.map((event, index) => {
    const policy = POLICY_TYPES.has(event.type) ? { version: policyVersion + 1, part: ++part, parts } : undefined;
    const position = tip.position + 1 + index;
    const recorded: RecordedEvent = {
      v: formatOf(event),
      kind: "event",
      position,
      prev,
      at,
      actor,
      reason,
      policy,
      widens: event.widens,
      ...event,
    };
    const text = JSON.stringify(recorded);
    // An event that the broker cannot carry would block every later one.
    if (Buffer.byteLength(text) > MAX_EVENT_BYTES) {
      throw new Refusal("invalid", `One definition is larger than ${MAX_EVENT_BYTES / 1024} KiB. Split it into roles.`);
    }
    prev = digest(text);
    return { event: recorded, text, digest: prev };
  });
}
