// An agent's connection sends the same headers over and over. Routing and checking them, and hashing the token, is a
// tenth of a replica's work for a call, so that is done for the first request and for each one that differs from it.
import type { IncomingHttpHeaders, IncomingMessage, RequestListener, Server, ServerResponse } from "node:http";
import type { Socket } from "node:net";
import { tokenKey } from "@gatehouse/protocol/digest";
import { bearerToken } from "@gatehouse/service/http";

/** `key` names the request's bearer token, which may be nobody's. */
export type Serve = (key: string, request: IncomingMessage, response: ServerResponse) => void;

const alike = (a: IncomingHttpHeaders, b: IncomingHttpHeaders): boolean =>
  a.authorization === b.authorization && a.host === b.host && a["content-type"] === b["content-type"];

/** Serves repeated POSTs to `paths` before the router. Gives the function that the router calls for the others. */
export function serveRepeats(server: Server, paths: ReadonlyMap<string | undefined, Serve>) {
  const accepted = new WeakMap<Socket, { headers: IncomingHttpHeaders; key: string }>();
  const [router] = server.listeners("request") as [RequestListener];

  server.off("request", router).on("request", (request, response) => {
    const serve = request.method === "POST" && paths.get(request.url);
    const last = accepted.get(request.socket);
    if (serve && last && alike(last.headers, request.headers)) serve(last.key, request, response);
    else router(request, response);
  });

  return (serve: Serve, request: IncomingMessage, response: ServerResponse): void => {
    const { socket, headers } = request;
    const key = tokenKey(bearerToken(headers.authorization) ?? "");
    accepted.set(socket, { headers, key });
    serve(key, request, response);
  };
}
