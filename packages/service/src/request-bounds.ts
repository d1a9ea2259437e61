// Bounds on a request that has not arrived whole. None applies to the answer, so long polls and downloads are free.
import type { IncomingMessage } from "node:http";
import type { FastifyInstance } from "fastify";

/** A request has this long to arrive. An upload that is still moving is given the same time again. */
const ARRIVAL_MS = 10_000;
const MOVING_BYTES = 64 * 2 ** 10;
const LONGEST_UPLOAD_MS = 10 * 60_000;

const BODY_BYTES = 2 ** 20;
/** For routes that need no token. The largest honest body is an OIDC provider's answer, of at most 16 KiB. */
const PUBLIC_BODY_BYTES = 32 * 2 ** 10;
const UNFINISHED_PUBLIC_BODIES = 128;

export const REQUEST_BOUNDS = {
  bodyLimit: BODY_BYTES,
  requestTimeout: ARRIVAL_MS,
  http: { headersTimeout: ARRIVAL_MS, connectionsCheckingInterval: 1000 },
};

/** For a server made with `REQUEST_BOUNDS`. A route that is not public must identify its caller in `onRequest`. */
export function boundRequests(server: FastifyInstance): void {
  const uploads = new WeakSet<IncomingMessage>();
  const unfinished = new Set<IncomingMessage>();

  /** The oldest gives way, so that strangers who stall cannot keep out a person who signs in. */
  function holdPublicBody(request: IncomingMessage): void {
    if (request.complete) return;
    unfinished.add(request);
    request.once("close", () => unfinished.delete(request));
    for (const oldest of unfinished) {
      if (unfinished.size <= UNFINISHED_PUBLIC_BODIES) break;
      unfinished.delete(oldest);
      if (!oldest.complete) oldest.socket.destroy();
    }
  }

  function watchArrival(request: IncomingMessage): void {
    const { socket } = request;
    let seen = socket.bytesRead;
    const watch = setInterval(() => {
      const isMoving = uploads.has(request) && socket.bytesRead - seen >= MOVING_BYTES;
      seen = socket.bytesRead;
      if (isMoving && !request.complete) return;
      clearInterval(watch);
      if (!request.complete) socket.destroy();
    }, ARRIVAL_MS).unref();
    request.once("close", () => request.complete && clearInterval(watch));
  }

  server.addHook("onRoute", (route) => {
    const also = (hold: (request: IncomingMessage) => unknown) => {
      route.preParsing = [route.preParsing ?? [], async ({ raw }: { raw: IncomingMessage }) => void hold(raw)].flat();
    };
    if ((route.config as { access?: unknown } | undefined)?.access === "public") {
      route.bodyLimit = PUBLIC_BODY_BYTES;
      also(holdPublicBody);
    } else if ((route.bodyLimit ?? 0) > BODY_BYTES) {
      also((request) => uploads.add(request));
      // Node has one timeout for a whole server, so a server that takes uploads must time each request itself.
      if (server.server.requestTimeout === ARRIVAL_MS) server.server.on("request", watchArrival);
      server.server.requestTimeout = LONGEST_UPLOAD_MS;
    }
  });
}
