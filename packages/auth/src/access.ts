import { AGENT_TOKEN_PREFIX, TASK_TOKEN_PREFIX, tokenKey } from "@gatehouse/protocol/digest";
import type { Person, PersonRole } from "@gatehouse/protocol/people";
import { Refusal } from "@gatehouse/service/failure";
import { bearerToken, type Server } from "@gatehouse/service/http";
import type { FastifyRequest } from "fastify";
import { findToken, type People } from "./people.ts";

declare module "fastify" {
  interface FastifyContextConfig {
    /** Who may call: a holder of any of these roles, anyone signed in, or anyone at all. */
    access?: readonly PersonRole[] | "person" | "public";
  }
  interface FastifyRequest {
    /** Set on every route whose access is not public. */
    person: Person;
  }
}

type Guard = {
  /** The people as of this request. */
  people(): Promise<People>;
  /** An agent's credential was shown. `key` is what the credential claims, and may be enrolled or not. */
  onAgent(attempt: { key: string; detail: string }): unknown;
};

/**
 * Checks `config.access` on every route under /v1 that is added afterwards, before its body is read. The only
 * credential is a bearer token, which no browser sends by itself, so no other site can act as a person.
 */
export function guardPeopleApi(server: Server, { people, onAgent }: Guard): void {
  server.decorateRequest("person");
  server.addHook("onRoute", ({ url, config }) => {
    if (url.startsWith("/v1") && config?.access === undefined) throw new Error(`${url} does not say who may call it`);
  });

  const stillSending = new WeakSet<FastifyRequest>();
  server.addHook("onRequest", async (request, reply) => {
    const { access = "public" } = request.routeOptions.config;
    if (access === "public") return;
    reply.header("cache-control", "no-store");
    await identify(request, access);
    if (!request.raw.complete) stillSending.add(request);
  });
  // Otherwise the holder of a leaked token could keep a body back, and send it after the token has been replaced.
  server.addHook("preValidation", async (request) => {
    const { access = "public" } = request.routeOptions.config;
    if (access !== "public" && stillSending.has(request)) await identify(request, access);
  });

  async function identify(request: FastifyRequest, access: readonly PersonRole[] | "person"): Promise<void> {
    const text = bearerToken(request.headers.authorization);
    if (text === undefined) throw new Refusal("unauthorized", "Send a personal token as `Authorization: Bearer …`.");
    const key = agentKeyOf(text);
    if (key !== undefined) {
      await onAgent({ key, detail: `${request.method} ${request.routeOptions.url}` });
      throw new Refusal("forbidden", "An agent's credential cannot be used at the people's API.");
    }

    const known = await people();
    const token = findToken(known, text, Date.now());
    const person = token && token.kind !== "link" ? known.byName.get(token.person) : undefined;
    if (person === undefined) {
      throw new Refusal(
        "unauthorized",
        "The token is unknown, expired or revoked. Ask an admin for a new one. If no admin can sign in, run `gatehouse user recover` where the deployment's keys are.",
      );
    }
    if (access !== "person" && !access.some((role) => person.roles.includes(role))) {
      throw new Refusal("forbidden", `This needs the role ${access.join(" or ")}, which ${person.name} does not have.`);
    }
    request.person = person;
  }
}

/** An agent has a bearer token, the token of a task, or the JWT of its NATS credentials file. */
function agentKeyOf(text: string): string | undefined {
  if (text.startsWith(AGENT_TOKEN_PREFIX)) return tokenKey(text);
  // A task's token ends with the key that opened the task.
  if (text.startsWith(TASK_TOKEN_PREFIX)) return /_([0-9A-Za-z]{1,65})$/.exec(text)?.[1] ?? tokenKey(text);
  const claims = Buffer.from(text.split(".")[1] ?? "", "base64url").toString();
  return /"sub":"(U[A-Z2-7]{55})"/.exec(claims)?.[1];
}
