import { createPolicy, evolve } from "@gatehouse/policy/state";
import { digest } from "@gatehouse/protocol/digest";
import { parseEvent } from "@gatehouse/protocol/event-format";
import type { Head, RecordedPolicyEvent } from "@gatehouse/protocol/events";
import { POLICY_EVENTS_SUBJECT } from "@gatehouse/protocol/subjects";
import { eventFeed } from "@gatehouse/service/event-feed";
import type { JetStreamManager } from "@nats-io/jetstream";
import type { Snapshot } from "./read-snapshot.ts";

export type Projection = ReturnType<typeof createProjection>;

/** The fold of the stream's policy events. `policy` is always a whole version, and never goes back to an older one. */
export function createProjection(streams: JetStreamManager) {
  const begin = () => ({ policy: createPolicy(), position: 0, part: 0, digest: "" });
  let read = eventFeed(streams, POLICY_EVENTS_SUBJECT);
  // After a new start of the stream, this is another fold than the one that is served, until it reaches the head.
  let fold = begin();

  function restarted(): void {
    fold = begin();
  }

  function startOver(cause: string): never {
    restarted();
    read = eventFeed(streams, POLICY_EVENTS_SUBJECT);
    throw new Error(cause);
  }

  /** Tells whether more events are needed. */
  function take(texts: readonly string[], head: Head): boolean {
    for (const text of texts) {
      const event = parseEvent(text) as RecordedPolicyEvent;
      if (event.position <= fold.position) continue;
      const { version, part, parts } = event.policy;
      if (version !== fold.policy.version + 1 || part !== fold.part + 1) {
        startOver(`the stream lacks a policy event before event ${event.position}`);
      }
      evolve(fold.policy, event);
      fold.position = event.position;
      fold.part = part === parts ? 0 : part;
      if (event.position >= head.position) {
        fold.digest = digest(text);
        return false;
      }
    }
    return true;
  }

  const projection = {
    policy: fold.policy,

    /** Spares the fold the events up to the snapshot. Nothing is served from it before `reach`. */
    skipTo({ head, bookmark, policy }: Snapshot): void {
      fold = { policy, position: head.position, part: 0, digest: head.digest };
      read = eventFeed(streams, POLICY_EVENTS_SUBJECT, bookmark);
    },

    /** Resolves when `policy` is the head's version. */
    async reach(head: Head): Promise<void> {
      if (head.policy_version < projection.policy.version) {
        throw new Error(
          `the stream went back from policy version ${projection.policy.version} to ${head.policy_version}: see "Backup and restore" in docs/operations.md`,
        );
      }
      if (fold.digest !== head.digest) {
        await read({ take: (texts) => take(texts, head), restarted });
        if (fold.position < head.position)
          throw new Error(`the stream does not hold version ${head.policy_version} yet`);
        if (fold.digest !== head.digest) startOver(`version ${head.policy_version} is not the one that the head names`);
      }
      projection.policy = fold.policy;
    },
  };
  return projection;
}
