import { Refusal } from "@gatehouse/service/failure";
import type { FastifyInstance } from "fastify";
import type { Governance } from "./governance.ts";

const PREFIX = "/v1/audit/";

function pick(names: readonly string[], read: (name: string) => unknown): Record<string, string> {
  return Object.fromEntries(names.flatMap((name) => (read(name) ? [[name, String(read(name))]] : [])));
}

/** A reverse proxy, which gives people one address for both APIs. The auditor identifies each caller itself. */
export async function forwardToAuditor(scope: FastifyInstance, { settings, log }: Governance): Promise<void> {
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser("*", { parseAs: "buffer" }, (_request, body, done) => done(null, body));

  scope.route<{ Body: Buffer<ArrayBuffer> | undefined }>({
    method: ["GET", "POST"],
    url: `${PREFIX}*`,
    config: { access: "public" },
    schema: { hide: true } as object,
    async handler(request, reply) {
      const { pathname, search } = new URL(request.url, "http://governance");
      if (!pathname.startsWith(PREFIX)) return reply.callNotFound();
      const gone = new AbortController();
      reply.raw.once("close", () => gone.abort());
      const answer = await fetch(settings.GATEHOUSE_AUDITOR_URL + pathname + search, {
        method: request.method,
        headers: pick(["authorization", "content-type"], (name) => request.headers[name]),
        body: request.body,
        redirect: "error",
        signal: gone.signal,
      }).catch((error: Error) => {
        if (!gone.signal.aborted) log.warn({ err: error.cause ?? error.name }, "the auditor cannot be reached");
        throw new Refusal("unavailable", "The auditor cannot be reached.");
      });
      reply
        .status(answer.status)
        .headers(pick(["content-type", "content-disposition"], (name) => answer.headers.get(name)));
      return reply.send(answer.body);
    },
  });
}
