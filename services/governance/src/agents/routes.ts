import { setImmediate as breathe } from "node:timers/promises";
import { type AgentSigner, signAgent } from "@gatehouse/credentials/agents";
import { isKnown } from "@gatehouse/policy/state";
import * as api from "@gatehouse/protocol/api/agents";
import { PolicyResult } from "@gatehouse/protocol/api/common";
import { newToken, tokenKey } from "@gatehouse/protocol/digest";
import { Name } from "@gatehouse/protocol/names";
import { Refusal } from "@gatehouse/service/failure";
import type { Server } from "@gatehouse/service/http";
import * as z from "zod";
import type { Governance } from "../governance.ts";
import { enroll, retire, revokeKey, unknownAgent } from "./deciders.ts";
import { readSigner } from "./signer.ts";
import { agentPager, viewAgent } from "./views.ts";

const keepers = { access: ["admin", "policy"] } as const;
const readers = { access: "person" } as const;

const MAX_ENROLMENT_BYTES = 4 * 2 ** 20;
const SIGNATURES_PER_TURN = 50;

async function signAll(signer: AgentSigner, agents: readonly { agent: string; key: string }[]) {
  const signed: api.Enrolled["agents"] = [];
  for (const { agent, key } of agents) {
    // A freeze must not wait behind a fleet's signatures.
    if (signed.length % SIGNATURES_PER_TURN === 0) await breathe();
    const jwt = await signAgent(signer, { name: agent, key }).catch(() => {
      throw new Refusal("invalid", `The key ${key} of ${agent} fails its checksum. Copy it again.`);
    });
    signed.push({ agent, key, jwt });
  }
  return signed;
}

export function addAgentRoutes(server: Server, { state, settings, changePolicy }: Governance): void {
  const signer = readSigner(settings.GATEHOUSE_AGENT_SIGNER_FILE);
  const page = agentPager(state);

  server.get(
    "/v1/agents",
    {
      config: readers,
      schema: { summary: "List agents", querystring: api.AgentQuery, response: { 200: api.AgentPage } },
    },
    ({ query }) => page(query),
  );

  // The name is no part of the path: the router cuts a path's parameters short of a name's length.
  server.get(
    "/v1/agent",
    {
      config: readers,
      schema: {
        summary: "One agent's rules, keys and freeze",
        querystring: z.object({ name: Name }),
        response: { 200: api.AgentView },
      },
    },
    ({ query: { name } }) => {
      if (!isKnown(state.policy, name)) throw new Refusal("not_found", unknownAgent(name).message);
      return viewAgent(state, name, Date.now());
    },
  );

  server.post(
    "/v1/agents/enroll",
    {
      config: keepers,
      bodyLimit: MAX_ENROLMENT_BYTES,
      schema: { summary: "Enrol public keys and sign them", body: api.Enroll, response: { 200: api.Enrolled } },
    },
    async ({ body: { agents, reason }, person }) => {
      const signed = await signAll(signer, agents);
      const { result } = await changePolicy({ actor: person.name, reason }, ({ policy }) => enroll(policy, agents));
      return { ...result, agents: signed };
    },
  );

  server.post(
    "/v1/agents/token",
    {
      config: keepers,
      schema: { summary: "Give an agent a bearer token", body: api.AboutAgent, response: { 200: api.AgentToken } },
    },
    async ({ body: { agent, reason }, person }) => {
      const token = newToken("agent");
      const key = tokenKey(token);
      const { result } = await changePolicy({ actor: person.name, reason }, ({ policy }) =>
        enroll(policy, [{ agent, key }]),
      );
      return { ...result, agent, key, token };
    },
  );

  server.post(
    "/v1/agents/revoke-key",
    {
      config: keepers,
      schema: { summary: "End one credential", body: api.RevokeKey, response: { 200: api.KeyRevoked } },
    },
    async ({ body: { key, reason }, person }) => {
      const { result, agent } = await changePolicy({ actor: person.name, reason }, ({ policy }) =>
        revokeKey(policy, key),
      );
      return { ...result, agent, key };
    },
  );

  server.post(
    "/v1/agents/retire",
    {
      config: { access: ["policy"] },
      schema: { summary: "End an agent's keys and rules", body: api.AboutAgent, response: { 200: PolicyResult } },
    },
    async ({ body: { agent, reason }, person }) =>
      (await changePolicy({ actor: person.name, reason }, ({ policy }) => retire(policy, agent))).result,
  );
}
