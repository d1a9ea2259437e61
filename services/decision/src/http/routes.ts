import { VERBS } from "@gatehouse/protocol/subjects";
import { bearerToken, type Server } from "@gatehouse/service/http";
import type { Door } from "../door/door.ts";
import { credentialOf } from "../tasks/token.ts";
import { evaluate } from "./authzen.ts";
import { receive, type Serve } from "./receive.ts";

const EVALUATION = "/access/v1/evaluation";
const EVALUATIONS = "/access/v1/evaluations";

/** The doors for agents without NATS. They hand the door the bytes as sent, so that both ways are judged alike. */
export async function addHttpDoor(server: Server, door: Door, callKey: string): Promise<void> {
  const paths = new Map<string, Serve>([
    ...VERBS.map((verb): [string, Serve] => [
      `/v1/${verb}`,
      ({ credential, body }) => door.ask(verb, credential, body),
    ]),
    [EVALUATION, (received) => evaluate(door, received, "one")],
    [EVALUATIONS, (received) => evaluate(door, received, "many")],
  ]);

  await server.register(async (scope) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser("*", (_request, _body, done) => done(null));
    for (const [path, serve] of paths) {
      scope.post(path, ({ raw, headers }, reply) => {
        void receive(
          door,
          credentialOf(callKey, bearerToken(headers.authorization) ?? ""),
          raw,
          reply.hijack().raw,
          serve,
        );
      });
    }
  });

  server.get("/.well-known/authzen-configuration", ({ headers, host }) => {
    // A client must find here the address that it used, and a proxy in front may have ended its TLS.
    const base = `${headers["x-forwarded-proto"] === "https" ? "https" : "http"}://${host}`;
    return {
      policy_decision_point: base,
      access_evaluation_endpoint: base + EVALUATION,
      access_evaluations_endpoint: base + EVALUATIONS,
    };
  });
}
