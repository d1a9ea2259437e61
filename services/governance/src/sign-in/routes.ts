import { findToken } from "@gatehouse/auth/people";
import { RedeemLink, Session, SignInLink } from "@gatehouse/protocol/api/sign-in";
import { newToken } from "@gatehouse/protocol/digest";
import { Person } from "@gatehouse/protocol/people";
import { Refusal } from "@gatehouse/service/failure";
import type { Server } from "@gatehouse/service/http";
import type { FastifyRequest } from "fastify";
import type { Governance } from "../governance.ts";
import type { Decider } from "../history/history.ts";
import { addOidcRoutes } from "./oidc/routes.ts";
import { derive, endSession, type Issued, LINK_IS_SPENT, redeemLink } from "./sessions.ts";
import { shownBy } from "./shown.ts";

const anyPerson = { access: "person" } as const;
const anyone = { access: "public" } as const;

export async function addSignInRoutes(server: Server, governance: Governance): Promise<void> {
  const { execute, history, settings, state } = governance;

  async function issueAs(actor: string, decide: (token: string) => Decider<Issued>): Promise<Session> {
    const token = newToken("person");
    const { person, expiresAt } = await execute({ actor }, decide(token));
    return { token, expires_at: expiresAt, person };
  }

  const deriveFrom = (request: FastifyRequest, kind: "link" | "session") =>
    issueAs(
      request.person.name,
      (token) =>
        ({ people }, nowMs) =>
          derive(people, { shown: shownBy(request), token, kind }, nowMs),
    );

  server.post(
    "/v1/sign-in/link",
    {
      config: anyPerson,
      schema: { summary: "Get a one-time link to the console for a personal token", response: { 200: SignInLink } },
    },
    async (request) => {
      const { token, expires_at } = await deriveFrom(request, "link");
      return { url: `${settings.GATEHOUSE_PUBLIC_URL}/#/sign-in/${token}`, expires_at };
    },
  );

  server.post(
    "/v1/sign-in/token",
    { config: anyPerson, schema: { summary: "Get a session for a personal token", response: { 200: Session } } },
    (request) => deriveFrom(request, "session"),
  );

  server.post(
    "/v1/sign-in/redeem",
    { config: anyone, schema: { summary: "Spend a link on a session", body: RedeemLink, response: { 200: Session } } },
    async ({ body: { link } }) => {
      await history.catchUp();
      const actor = findToken(state.people, link, Date.now())?.person;
      if (actor === undefined) throw new Refusal("unauthorized", LINK_IS_SPENT);
      return issueAs(
        actor,
        (token) =>
          ({ people }, nowMs) =>
            redeemLink(people, { shown: link, token }, nowMs),
      );
    },
  );

  server.post(
    "/v1/sign-out",
    { config: anyPerson, schema: { summary: "End this session", response: { 200: Person.pick({ name: true }) } } },
    async (request) => {
      const { name } = request.person;
      await execute({ actor: name }, ({ people }, nowMs) => endSession(people, shownBy(request), nowMs));
      return { name };
    },
  );

  await addOidcRoutes(server, governance);
}
