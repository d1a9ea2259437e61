import type { Widenings } from "@gatehouse/protocol/events";

// An event must fit one message of the broker, and the removal of one short name can widen by thousands of lines.
const BYTES_PER_SUBJECT = 4 * 1024;
const BYTES_PER_EVENT = 128 * 1024;

/** Keeps every subject. Lines that do not fit are only counted. */
export function abridge(widens: Widenings): Widenings {
  let leftInEvent = BYTES_PER_EVENT;
  return Object.fromEntries(
    Object.entries(widens).map(([subject, lines]) => {
      let left = Math.min(BYTES_PER_SUBJECT, leftInEvent);
      const kept: string[] = [];
      for (const line of lines) {
        const bytes = Buffer.byteLength(JSON.stringify(line));
        if (bytes > left) break;
        [left, leftInEvent] = [left - bytes, leftInEvent - bytes];
        kept.push(line);
      }
      return [subject, kept.length === lines.length ? lines : [...kept, `${lines.length - kept.length} not listed`]];
    }),
  );
}
