// Reaches the text of each message, which the SDK's transports keep to themselves.
import { createParser } from "eventsource-parser";

/** A larger message would end the connection; the SDK's own bound is less than some files are. */
export const MAX_MESSAGE_BYTES = 128 * 2 ** 20;

/** Undefined for text that is not JSON, or is `null`. */
export function parseJson(text: string): object | undefined {
  try {
    return JSON.parse(text) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Gives a function that takes the chunks of a stream. It throws on a line that is over the limit. */
export function lineReader(onLine: (line: string) => void): (chunk: Buffer) => void {
  let [held, heldBytes]: [Buffer[], number] = [[], 0];
  return (chunk) => {
    let start = 0;
    for (let end = chunk.indexOf("\n"); end >= 0; end = chunk.indexOf("\n", start)) {
      const line = Buffer.concat([...held, chunk.subarray(start, end)]).toString();
      [held, heldBytes, start] = [[], 0, end + 1];
      onLine(line);
    }
    heldBytes += chunk.length - start;
    if (heldBytes > MAX_MESSAGE_BYTES) throw new Error(`a message is over the limit of ${MAX_MESSAGE_BYTES} bytes`);
    held.push(chunk.subarray(start));
  };
}

function eventChanger(change: (json: string) => string): TransformStream<Uint8Array, Uint8Array> {
  const decoder = new TextDecoder();
  let parser: ReturnType<typeof createParser>;
  return new TransformStream({
    start(controller) {
      const write = (...lines: (string | false)[]) =>
        controller.enqueue(Buffer.from(`${lines.filter(Boolean).join("\n")}\n\n`));
      parser = createParser({
        onComment: (comment) => write(`: ${comment}`),
        onRetry: (ms) => write(`retry: ${ms}`),
        onEvent: ({ event, id, data }) =>
          write(
            event !== undefined && `event: ${event}`,
            id !== undefined && `id: ${id}`,
            `data: ${change(data).replaceAll("\n", "\ndata: ")}`,
          ),
      });
    },
    transform: (chunk) => parser.feed(decoder.decode(chunk, { stream: true })),
  });
}

/** A response of Streamable HTTP, with each message in it changed. */
export async function changeMessages(response: Response, change: (json: string) => string): Promise<Response> {
  const { body, status, statusText } = response;
  const type = response.headers.get("content-type") ?? "";
  const isStream = /^text\/event-stream/i.test(type);
  if (body === null || !(isStream || /^application\/json/i.test(type))) return response;
  const headers = new Headers(response.headers);
  headers.delete("content-length");
  const changed = isStream ? body.pipeThrough(eventChanger(change)) : change(await response.text());
  return new Response(changed, { status, statusText, headers });
}
