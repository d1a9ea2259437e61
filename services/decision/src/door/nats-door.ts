import { maskText } from "@gatehouse/masking/mask-text";
import { BATCH_VERB } from "@gatehouse/protocol/batch";
import { agentInbox, agentSubject } from "@gatehouse/protocol/subjects";
import type { Log } from "@gatehouse/service/log";
import type { Msg, NatsConnection, Subscription } from "@nats-io/transport-node";
import { askBatch } from "./batch.ts";
import type { Door } from "./door.ts";

const REPLY_TAIL = /^(?=.{2,65}$)(?:\.[\w-]+)+$/;
const VERB_AT = "gate.".length;

/** `nats` may publish to agents' inboxes and nowhere else. */
export function openNatsDoor(nats: NatsConnection, door: Door, log: Log): Subscription {
  // Headers are never read: a malformed one throws, and they decide nothing.
  function receive({ subject, reply = "", data }: Msg): void {
    const dot = subject.lastIndexOf(".");
    const verb = subject.slice(VERB_AT, dot);
    const key = subject.slice(dot + 1);
    if (reply === "") {
      // A verdict that nobody hears could only waste an approval.
      if (verb === "report") void door.ask(verb, { key }, data);
      return;
    }
    // The sender chooses the reply subject, and the broker does not check it.
    const inbox = agentInbox(key);
    if (!reply.startsWith(inbox) || !REPLY_TAIL.test(reply.slice(inbox.length))) {
      void door.violation("foreign_reply_subject", { key }, maskText(reply.slice(0, 200)).slice(0, 512));
      return;
    }
    const send = (json: string) => {
      try {
        // Given text, the client would allocate a buffer of its own for each reply.
        nats.publish(reply, Buffer.from(json));
      } catch (err) {
        log.warn({ err }, "a reply could not be sent");
      }
    };
    if (verb === BATCH_VERB) askBatch(door, { key }, data, send);
    else void Promise.resolve(door.ask(verb, { key }, data)).then(({ json }) => send(json));
  }

  return nats.subscribe(agentSubject("*", "*"), {
    queue: "decision",
    callback(error, message) {
      // An exception that left this callback would stop the whole connection's reader.
      try {
        if (error) throw error;
        receive(message);
      } catch (err) {
        log.error({ err }, "a request could not be taken");
      }
    },
  });
}
