import type { IncomingMessage, ServerResponse } from "node:http";
import type { ErrorCode } from "@gatehouse/protocol/wire";
import type { Door } from "../door/door.ts";
import { type Answer, fail } from "../door/exchange.ts";
import { createUploads } from "../door/load.ts";
import type { Serve } from "./repeats.ts";

export const STATUS: Record<ErrorCode, number> = {
  invalid_request: 400,
  unauthorized: 401,
  not_found: 404,
  busy: 429,
  unavailable: 503,
};

export type Received = { key: string; agent: string; body: Uint8Array; response: ServerResponse };

export function send(response: ServerResponse, status: number, json: string): void {
  if (status === STATUS.unauthorized) response.setHeader("www-authenticate", "Bearer");
  if (status === STATUS.busy) response.setHeader("retry-after", 1);
  response
    .writeHead(status, ["content-type", "application/json", "content-length", `${Buffer.byteLength(json)}`])
    .end(json);
}

export const answerTo =
  (response: ServerResponse): Answer =>
  (json, error) =>
    send(response, error ? STATUS[error] : 200, json);

/** Reads the body of an enrolled agent's request. A stranger gets no memory and no record. */
export const receiver =
  (door: Door, handle: (received: Received) => void): Serve =>
  (key, request, response) => {
    const requestId = request.headers["x-request-id"];
    if (requestId !== undefined) response.setHeader("x-request-id", requestId);
    const answer = answerTo(response);
    door.identify(key, answer, (agent) => {
      if (agent === undefined) {
        return fail(answer, "unauthorized", "Send an agent's token, from `gatehouse agent token`, as a bearer token.");
      }
      readUpTo(request, agent, door.maxRequestBytes(), (body) => {
        if (body !== undefined) return handle({ key, agent, body, response });
        fail(
          answer,
          "busy",
          "This agent has too many unfinished requests. Do not run the tool; slow down and try again.",
        );
      });
    });
  };

const uploads = createUploads();

/**
 * Stops keeping bytes just past the limit: that is enough for the door to refuse the request on the record. Gives
 * nothing when the agent's unfinished bodies hold too much. The first piece is free, as most bodies have no other.
 */
function readUpTo(request: IncomingMessage, agent: string, maxBytes: number, done: (body?: Uint8Array) => void): void {
  let chunks: Buffer[] = [];
  let bytes = 0;
  let held = 0;
  const release = () => {
    if (held > 0) uploads.release(agent, held);
    held = 0;
    chunks = [];
  };
  const end = (body?: Uint8Array) => {
    release();
    done(body);
  };
  const finish = () => end(chunks.length === 1 ? (chunks[0] as Buffer) : Buffer.concat(chunks));
  const keep = (chunk: Buffer) => {
    const count = chunks.push(chunk);
    bytes += chunk.length;
    if (count === 2) request.once("close", release);
    const more = count === 1 ? undefined : uploads.hold(agent, chunk.length);
    held += more ?? 0;
    if (bytes <= maxBytes && more !== 0) return;
    request.off("data", keep).off("end", finish);
    if (more === 0) end();
    else finish();
  };
  request.on("data", keep).on("end", finish);
}
