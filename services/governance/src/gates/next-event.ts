import type { RecordedEvent } from "@gatehouse/protocol/events";
import type { History } from "../history/history.ts";

/** Resolves when an event that `matters` has been folded, or at the timeout. */
export function nextEvent(
  history: History,
  matters: (event: RecordedEvent) => boolean,
  timeoutMs: number,
): Promise<void> {
  return new Promise((resolve) => {
    const finish = () => {
      clearTimeout(timer);
      history.folded.off("event", check);
      resolve();
    };
    const check = (event: RecordedEvent) => matters(event) && finish();
    const timer = setTimeout(finish, timeoutMs).unref();
    history.folded.on("event", check);
  });
}
