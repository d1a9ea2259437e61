import { findToken } from "@gatehouse/auth/people";
import { Widened } from "@gatehouse/protocol/api/common";
import { AddPerson, ChangePerson, IssuedToken, NamePerson, RenewToken } from "@gatehouse/protocol/api/people";
import { newToken } from "@gatehouse/protocol/digest";
import { Person } from "@gatehouse/protocol/people";
import { Refusal } from "@gatehouse/service/failure";
import type { Server } from "@gatehouse/service/http";
import type { FastifyRequest } from "fastify";
import * as z from "zod";
import type { Governance } from "../governance.ts";
import { NEEDS_PERSONAL_TOKEN, shownBy } from "../sign-in/shown.ts";
import { widenedBy } from "../widening/classify.ts";
import { addPerson, changePerson, readmitPerson, removePerson, renewToken } from "./deciders.ts";

const Named = Person.pick({ name: true }).extend(Widened.shape);
const admins = { access: ["admin"] } as const;

export function addPeopleRoutes(server: Server, { state, execute }: Governance): void {
  async function refuseSessions(request: FastifyRequest): Promise<void> {
    if (findToken(state.people, shownBy(request), Date.now())?.kind === "personal") return;
    throw new Refusal("forbidden", NEEDS_PERSONAL_TOKEN);
  }

  server.get(
    "/v1/me",
    { config: { access: "person" }, schema: { summary: "The caller", response: { 200: Person } } },
    ({ person }) => person,
  );

  server.get(
    "/v1/people",
    {
      config: { access: ["admin", "auditor"] },
      schema: { summary: "List people", response: { 200: z.array(Person) } },
    },
    () => [...state.people.byName.values()],
  );

  server.post(
    "/v1/people/add",
    {
      config: admins,
      onRequest: refuseSessions,
      schema: { summary: "Add a person", body: AddPerson, response: { 200: IssuedToken } },
    },
    async ({ body: { reason, expires_at, ...added }, person }) => {
      const asked = { token: newToken("person"), expiresAt: expires_at };
      const { expiresAt, events } = await execute({ actor: person.name, reason }, ({ people }, nowMs) =>
        addPerson(people, added, asked, nowMs),
      );
      return { name: added.name, token: asked.token, expires_at: expiresAt, ...widenedBy(events) };
    },
  );

  server.post(
    "/v1/people/change",
    {
      config: admins,
      schema: {
        summary: "Replace a person's roles and groups",
        body: ChangePerson,
        response: { 200: Person.extend(Widened.shape) },
      },
    },
    async ({ body: { reason, ...changed }, person }) => {
      const { events } = await execute({ actor: person.name, reason }, ({ people }) => changePerson(people, changed));
      return { ...changed, ...widenedBy(events) };
    },
  );

  server.post(
    "/v1/people/token",
    {
      config: admins,
      onRequest: refuseSessions,
      schema: { summary: "Replace a person's tokens", body: RenewToken, response: { 200: IssuedToken } },
    },
    async ({ body: { name, reason, expires_at }, person }) => {
      const asked = { token: newToken("person"), expiresAt: expires_at };
      const { expiresAt, events } = await execute({ actor: person.name, reason }, (state, nowMs) =>
        renewToken(state, name, asked, nowMs),
      );
      return { name, token: asked.token, expires_at: expiresAt, ...widenedBy(events) };
    },
  );

  server.post(
    "/v1/people/remove",
    {
      config: admins,
      schema: { summary: "Remove a person", body: NamePerson, response: { 200: Named } },
    },
    async ({ body: { name, reason }, person }) => {
      const { events } = await execute({ actor: person.name, reason }, (state) => removePerson(state, name));
      return { name, ...widenedBy(events) };
    },
  );

  server.post(
    "/v1/people/readmit",
    {
      config: admins,
      schema: {
        summary: "Let a removed person sign in through OIDC again",
        body: NamePerson,
        response: { 200: Named },
      },
    },
    async ({ body: { name, reason }, person }) => {
      const { events } = await execute({ actor: person.name, reason }, ({ people }) => readmitPerson(people, name));
      return { name, ...widenedBy(events) };
    },
  );
}
