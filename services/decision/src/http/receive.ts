import type { IncomingMessage, ServerResponse } from "node:http";
import type { ErrorCode } from "@gatehouse/protocol/wire";
import type { Door } from "../door/door.ts";
import { type Credential, failure, type Reply } from "../door/exchange.ts";
import { createUploads } from "../door/load.ts";

export const STATUS: Record<ErrorCode, number> = {
  invalid_request: 400,
  unauthorized: 401,
  not_found: 404,
  task_ended: 410,
  busy: 429,
  too_many_tasks: 409,
  unavailable: 503,
};

export type Received = { readonly credential: Credential; readonly agent: string; readonly body: Uint8Array };

/** Without a status, it is that of the error, or 200. */
export type HttpReply = Reply & { readonly status?: number };

export type Serve = (received: Received) => HttpReply | Promise<HttpReply>;

const STRANGER = failure(
  "unauthorized",
  "Send an agent's token, from `gatehouse agent token`, or a task's, as a bearer token.",
);
const TOO_MANY_UPLOADS = failure(
  "busy",
  "This agent has too many unfinished requests. Do not run the tool; slow down and try again.",
);

function send(response: ServerResponse, { json, error, status = error ? STATUS[error] : 200 }: HttpReply): void {
  if (status === STATUS.unauthorized) response.setHeader("www-authenticate", "Bearer");
  if (status === STATUS.busy) response.setHeader("retry-after", 1);
  response
    .writeHead(status, ["content-type", "application/json", "content-length", `${Buffer.byteLength(json)}`])
    .end(json);
}

/** Reads the body of an enrolled agent's request, and answers it. A stranger gets no memory and no record. */
export async function receive(
  door: Door,
  credential: Credential,
  request: IncomingMessage,
  response: ServerResponse,
  serve: Serve,
): Promise<void> {
  const requestId = request.headers["x-request-id"];
  if (requestId !== undefined) response.setHeader("x-request-id", requestId);
  const agent = await door.identify(credential.key);
  if (typeof agent !== "string") return send(response, agent ?? STRANGER);
  const body = await new Promise<Uint8Array | undefined>((done) =>
    readUpTo(request, agent, door.maxRequestBytes(), done),
  );
  send(response, body === undefined ? TOO_MANY_UPLOADS : await serve({ credential, agent, body }));
}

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
