import { MAX_BATCH_REQUESTS } from "@gatehouse/protocol/batch";
import type { Door } from "./door.ts";
import { type Credential, failure, type Reply } from "./exchange.ts";

const [NEWLINE, SPACE, ZERO] = [0x0a, 0x20, 0x30];
const MAX_DIGITS = 15;
const MALFORMED = failure(
  "invalid_request",
  `A batch is 1 to ${MAX_BATCH_REQUESTS} lines, each a number, a space and a request.`,
);

type Item = { readonly id: number; readonly body: Uint8Array };

function readItems(data: Uint8Array): Item[] | undefined {
  const bytes = Buffer.from(data.buffer, data.byteOffset, data.length);
  const items: Item[] = [];
  for (let start = 0; start < bytes.length; ) {
    let id = 0;
    let at = start;
    for (; bytes[at] !== SPACE; at++) {
      const digit = (bytes[at] ?? 0) - ZERO;
      if (digit < 0 || digit > 9 || at - start === MAX_DIGITS) return undefined;
      id = 10 * id + digit;
    }
    if (at === start || items.length === MAX_BATCH_REQUESTS) return undefined;
    const newline = bytes.indexOf(NEWLINE, at);
    const end = newline === -1 ? bytes.length : newline;
    items.push({ id, body: data.subarray(at + 1, end) });
    start = end + 1;
  }
  return items.length > 0 ? items : undefined;
}

/** Each request passes the door by itself. Replies that are ready together leave together, and none waits for another. */
export function askBatch(door: Door, credential: Credential, data: Uint8Array, send: (text: string) => void): void {
  const items = readItems(data);
  if (items === undefined) return send(MALFORMED.json);

  let ready: string[] = [];
  const flush = () => {
    send(ready.join("\n"));
    ready = [];
  };
  const reply = (id: number, { json }: Reply) => {
    if (ready.push(`${id} ${json}`) === 1) void Promise.resolve().then(flush);
  };
  // Once the agent is past a limit, the rest of its batch costs no more than a copy of the refusal.
  let refusal: Reply | undefined;
  for (const { id, body } of items) {
    const asked = refusal ?? door.ask("decide", credential, body);
    if (asked instanceof Promise) void asked.then((answer) => reply(id, answer));
    else {
      refusal = asked;
      reply(id, asked);
    }
  }
}
