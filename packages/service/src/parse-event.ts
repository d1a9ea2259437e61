import { EVENT_FORMAT, type RecordedEvent } from "@gatehouse/protocol/events";

/** Governance checked the event when it wrote it, so only the format is checked here. */
export function parseEvent(text: string): RecordedEvent {
  const event: RecordedEvent = JSON.parse(text);
  if (event.v !== EVENT_FORMAT) {
    throw new Error(
      `event ${event.position} has format ${event.v}, and this release reads ${EVENT_FORMAT}: upgrade it`,
    );
  }
  return event;
}
