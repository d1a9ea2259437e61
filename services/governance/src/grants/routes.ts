import { Readable } from "node:stream";
import { definitionsOf, namesOf } from "@gatehouse/policy/definitions";
import * as api from "@gatehouse/protocol/api/policy";
import { MAX_APPLY_BYTES } from "@gatehouse/protocol/limits";
import type { Server } from "@gatehouse/service/http";
import * as z from "zod";
import type { Governance } from "../governance.ts";
import { jsonList } from "../json-slices.ts";
import { standingRolesOf } from "../widening/policy-widening.ts";
import { changelog } from "./changelog.ts";
import { apply, grant, revoke, setFrozen } from "./deciders.ts";
import { addExplainRoute } from "./explain-route.ts";
import { policyAt } from "./past.ts";
import { planAside, planToApply } from "./planning.ts";

const writers = { access: ["policy"] } as const;
const readers = { access: "person" } as const;

export function addGrantRoutes(server: Server, governance: Governance): void {
  addCommands(server, governance);
  addQueries(server, governance);
  addExplainRoute(server, governance);
}

function addCommands(server: Server, { state, changePolicy }: Governance): void {
  server.post(
    "/v1/policy/apply",
    {
      config: writers,
      bodyLimit: MAX_APPLY_BYTES,
      schema: {
        summary: "Replace definitions, as one version",
        body: api.ApplyRequest,
        response: { 200: api.Applied },
      },
    },
    async ({ body, person }) => {
      const author = { actor: person.name, reason: body.reason };
      const ahead = await planToApply(state.policy, body, standingRolesOf(state));
      const { result, plan } = await changePolicy(author, (current, nowMs) =>
        apply(current.policy, body, nowMs, ahead, standingRolesOf(current)),
      );
      return { ...result, plan };
    },
  );

  server.post(
    "/v1/policy/grant",
    {
      config: writers,
      schema: { summary: "Add one rule to an agent", body: api.Grant, response: { 200: api.Granted } },
    },
    async ({ body, person }) => {
      const author = { actor: person.name, reason: body.reason };
      const { result, warnings } = await changePolicy(author, ({ policy }, nowMs) => grant(policy, body, nowMs));
      return { ...result, warnings };
    },
  );

  server.post(
    "/v1/policy/revoke",
    {
      config: writers,
      schema: { summary: "Take a pattern from an agent", body: api.Revoke, response: { 200: api.Revoked } },
    },
    async ({ body, person }) => {
      const author = { actor: person.name, reason: body.reason };
      const { result, remaining } = await changePolicy(author, ({ policy }, nowMs) => revoke(policy, body, nowMs));
      return { ...result, remaining };
    },
  );

  for (const [verb, summary] of [
    ["freeze", "Deny every call of an agent or the fleet"],
    ["unfreeze", "End a freeze"],
  ] as const) {
    server.post(
      `/v1/policy/${verb}`,
      { config: writers, schema: { summary, body: api.Freeze, response: { 200: api.Frozen } } },
      async ({ body: { agent, reason }, person }) => {
        const author = { actor: person.name, reason };
        const { result } = await changePolicy(author, ({ policy }) => setFrozen(policy, agent, verb === "freeze"));
        return { ...result, fleet_frozen: state.policy.fleetFrozen, frozen_agents: state.policy.frozen.size };
      },
    );
  }
}

function addQueries(server: Server, governance: Governance): void {
  const { policy } = governance.state;

  server.post(
    "/v1/policy/plan",
    {
      config: { access: ["policy", "auditor"] },
      bodyLimit: MAX_APPLY_BYTES,
      schema: { summary: "What an apply would change", body: api.PlanRequest, response: { 200: api.Plan } },
    },
    async ({ body }) => (await planAside(policy, body, standingRolesOf(governance.state))).plan,
  );

  server.get(
    "/v1/policy",
    {
      config: readers,
      schema: {
        summary: "Every definition, now or as it stood",
        querystring: z.object({ at: api.Moment.optional() }),
        response: { 200: api.Snapshot },
      },
    },
    async ({ query }) => {
      const then = (await policyAt(governance, query.at)).policy;
      return { policy_version: then.version, definitions: definitionsOf(then) };
    },
  );

  server.get(
    "/v1/policy/catalogue",
    { config: readers, schema: { summary: "The tools", response: { 200: api.Catalogue } } },
    () =>
      namesOf(policy, "tool").map((name) => ({
        name,
        entries: (policy.tools.get(name) ?? []).map((entry) => entry.written),
      })),
  );

  server.get(
    "/v1/policy/history",
    {
      config: readers,
      schema: {
        summary: "Who changed what, when and why",
        querystring: api.HistoryQuery,
        response: { 200: z.array(api.HistoryEntry) },
      },
    },
    async ({ query }) => {
      const entries = [];
      for await (const entry of changelog(governance, query)) entries.push(entry);
      return entries.reverse();
    },
  );

  server.get(
    "/v1/policy/changes",
    {
      config: readers,
      schema: {
        summary: "The same history at any length, oldest first",
        querystring: api.ChangesQuery,
        response: { 200: z.array(api.HistoryEntry) },
      },
    },
    ({ query }, reply) => {
      reply.type("application/json");
      // Fastify takes a stream for any response, which its types do not say.
      return Readable.from(jsonList(changelog(governance, query))) as never;
    },
  );
}
