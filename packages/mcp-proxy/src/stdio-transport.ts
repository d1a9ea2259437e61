import { pipeline, Transform, Writable } from "node:stream";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { refuse, screen } from "./malformed.ts";
import { lineReader, MAX_MESSAGE_BYTES, parseJson } from "./message-text.ts";
import type { ProxySettings } from "./settings.ts";
import { restore } from "./verbatim.ts";

/** Standard input and output, with requests screened as they come and the server's messages restored as they leave. */
export function createStdioTransport(settings: ProxySettings): StdioServerTransport {
  const refusals = new Set<Promise<unknown>>();

  const read = lineReader((line) => {
    const message = parseJson(line);
    // The SDK too skips a line that is not JSON.
    if (message === undefined) return;
    const screened = Array.isArray(message) ? { id: undefined, malformation: "batch" as const } : screen(line, message);
    if (screened.malformation === undefined) {
      input.push(`${screened.message === message ? line : JSON.stringify(screened.message)}\n`);
      return;
    }
    const refusal: Promise<unknown> = refuse(settings, screened.malformation)
      .then((error) => transport.send({ jsonrpc: "2.0", id: screened.id, error }))
      .catch(() => {})
      .finally(() => refusals.delete(refusal));
    refusals.add(refusal);
  });

  const input: Transform = new Transform({
    transform(chunk, _encoding, done) {
      try {
        read(chunk);
        done();
      } catch (error) {
        done(error as Error);
      }
    },
    // The end of the input ends the proxy, which must not come before a refusal is on the record.
    flush: (done) => void Promise.all(refusals).then(() => done()),
  });
  // The transport hears of an error from `input` itself.
  pipeline(process.stdin, input, () => {});

  const output = new Writable({
    decodeStrings: false,
    write: (line: string, _encoding, done) => void process.stdout.write(`${restore(line.trimEnd())}\n`, done),
  });
  process.stdout.on("error", (error) => output.destroy(error));

  const transport = new StdioServerTransport(input, output, { maxBufferSize: MAX_MESSAGE_BYTES });
  return transport;
}
