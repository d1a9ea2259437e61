import { isIP } from "node:net";
import Fastify, { type FastifyError, type FastifyRequest } from "fastify";
import {
  hasZodFastifySchemaValidationErrors,
  validatorCompiler,
  type ZodTypeProvider,
} from "fastify-type-provider-zod";
import type { Registry } from "prom-client";
import { messageOf, Refusal, type RefusalCode } from "./failure.ts";
import type { Log } from "./log.ts";
import { boundRequests, REQUEST_BOUNDS } from "./request-bounds.ts";
import type { CommonSettings } from "./settings.ts";

const STATUS: Record<RefusalCode, number> = {
  invalid: 400,
  unauthorized: 401,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  unavailable: 503,
};

const LOOPBACK = ["127.0.0.1", "localhost", "[::1]", "::1"];

const PROBES = ["/healthz", "/readyz", "/metrics"];

const bareServer = () =>
  Fastify({ forceCloseConnections: true, ...REQUEST_BOUNDS }).withTypeProvider<ZodTypeProvider>();
export type Server = ReturnType<typeof bareServer>;

type ServerParts = {
  settings: CommonSettings & { GATEHOUSE_PUBLIC_URL?: string };
  log: Log;
  metrics: Registry;
  /** Throws, with the cause, while the service cannot keep its promises. */
  ready(): unknown;
};

/** A server with zod validation, one error shape, a Host check, and /healthz, /readyz and /metrics. */
export function createServer({ settings, log, metrics, ready }: ServerParts): Server {
  const server = bareServer();
  server.setValidatorCompiler(validatorCompiler);
  // Response schemas give types and OpenAPI. Encoding through them would copy agents' arguments and drop keys.
  server.setSerializerCompiler(() => JSON.stringify);

  const hosts = allowedHosts(settings);
  if (hosts !== undefined) {
    server.addHook("onRequest", (request, _reply, done) => {
      if (hosts.has(request.hostname.toLowerCase()) || isProbe(request)) done();
      else done(new Refusal("forbidden", "This Host is not served. Add it to GATEHOUSE_ALLOWED_HOSTS."));
    });
  }

  boundRequests(server);

  const noSuchRoute = () => new Refusal("not_found", "There is no such route.");
  // Fastify would read a stranger's whole body before it calls the handler below.
  server.addHook("onRequest", (request, _reply, done) => done(request.is404 ? noSuchRoute() : undefined));
  server.setNotFoundHandler(() => {
    throw noSuchRoute();
  });
  server.setErrorHandler<FastifyError>((error, request, reply) => {
    const { code, message } = toRefusal(error, request.routeOptions.bodyLimit);
    if (code === "unavailable" && !(error instanceof Refusal)) {
      log.error({ err: error, route: request.routeOptions.url }, "a request failed");
    }
    return reply.status(error.statusCode === 413 ? 413 : STATUS[code]).send({ error: { code, message } });
  });

  server.get("/healthz", () => ({ ok: true }));
  server.get("/readyz", async () => {
    try {
      await ready();
    } catch (error) {
      throw new Refusal("unavailable", messageOf(error));
    }
    return { ok: true };
  });
  server.get("/metrics", (_request, reply) => {
    reply.type(metrics.contentType);
    return metrics.metrics();
  });
  return server;
}

export async function listen(server: Server, settings: CommonSettings, log: Log): Promise<void> {
  log.info(`listening on ${await server.listen({ host: settings.GATEHOUSE_HOST, port: settings.GATEHOUSE_PORT })}`);
}

/** On loopback, a foreign Host means a web page that has pointed its own name at this machine. */
function allowedHosts(settings: ServerParts["settings"]): Set<string> | undefined {
  const { GATEHOUSE_ALLOWED_HOSTS: named, GATEHOUSE_HOST: host, GATEHOUSE_PUBLIC_URL: url } = settings;
  if (named === undefined && !LOOPBACK.includes(host)) return undefined;
  const names = [...LOOPBACK, ...(named ?? []), ...(url ? [new URL(url).hostname] : [])];
  return new Set(names.map((name) => name.toLowerCase()));
}

/** A probe names the pod's address, which no setting can list. A web page that rebinds DNS must send its own name. */
const isProbe = ({ hostname, routeOptions }: FastifyRequest): boolean =>
  PROBES.includes(routeOptions.url ?? "") && (hostname === "" || isIP(hostname.replace(/^\[|\]$/g, "")) !== 0);

function toRefusal(error: FastifyError, bodyLimit: number): Pick<Refusal, "code" | "message"> {
  if (error instanceof Refusal) return error;
  if (hasZodFastifySchemaValidationErrors(error)) {
    const causes = error.validation.slice(0, 5).map(({ instancePath, message }) => {
      return `${instancePath.slice(1).replaceAll("/", ".") || error.validationContext}: ${message}`;
    });
    return { code: "invalid", message: causes.join("; ") };
  }
  if (error.statusCode === 413) {
    const limit = bodyLimit < 2 ** 20 ? `${bodyLimit / 2 ** 10} KiB` : `${bodyLimit / 2 ** 20} MiB`;
    return { code: "invalid", message: `The request is larger than the limit of ${limit}.` };
  }
  if (error.statusCode !== undefined && error.statusCode < 500) return { code: "invalid", message: error.message };
  return { code: "unavailable", message: "The service could not finish this request. Its log has the cause." };
}

export const bearerToken = (authorization: string | undefined): string | undefined =>
  /^Bearer +(\S+)$/i.exec(authorization ?? "")?.[1];
