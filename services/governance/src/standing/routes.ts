import { maskText } from "@gatehouse/masking/mask-text";
import { because } from "@gatehouse/protocol/api/common";
import {
  AddStanding,
  DraftStanding,
  StandingDraft,
  StandingQuery,
  StandingView,
} from "@gatehouse/protocol/api/standing";
import { StandingId } from "@gatehouse/protocol/names";
import type { Person } from "@gatehouse/protocol/people";
import { Refusal } from "@gatehouse/service/failure";
import type { Server } from "@gatehouse/service/http";
import * as z from "zod";
import { findGates, viewGates } from "../gates/queries.ts";
import { noSuchGate, readers } from "../gates/routes.ts";
import type { Governance } from "../governance.ts";
import type { Author } from "../history/stamp.ts";
import { newId } from "../ids.ts";
import { coverWaitingCalls } from "./cover.ts";
import { addStanding, approveStanding, revokeStanding } from "./deciders.ts";
import { draftStanding } from "./draft.ts";
import { findStanding, listStanding } from "./queries.ts";

const approvers = { access: ["approver"] } as const;
const ById = z.strictObject({ id: StandingId, ...because });
const response = { 200: StandingView };

/** An event cannot be erased, so its reason is masked. */
export const authorOf = ({ name }: Person, reason: string | undefined): Author => ({
  actor: name,
  reason: reason && maskText(reason),
});

export function addStandingRoutes(server: Server, governance: Governance): void {
  async function view(id: string): Promise<StandingView> {
    const [found] = await findStanding(governance, [id]);
    if (found === undefined) throw new Refusal("not_found", `There is no standing approval ${id}.`);
    return found;
  }

  /** The approval is stored, so a failure to wake the waiting calls must not fail it. Upkeep tries again. */
  async function given(id: string): Promise<StandingView> {
    const found = await view(id);
    await coverWaitingCalls(governance).catch((err) => governance.log.warn({ err }, "waiting calls were not released"));
    return found;
  }

  server.get(
    "/v1/standing",
    {
      config: readers,
      schema: {
        summary: "List standing approvals",
        querystring: StandingQuery,
        response: { 200: z.array(StandingView) },
      },
    },
    ({ query }) => listStanding(governance, query),
  );

  server.get(
    "/v1/standing/:id",
    { config: readers, schema: { summary: "One standing approval", params: z.object({ id: StandingId }), response } },
    ({ params }) => view(params.id),
  );

  server.post(
    "/v1/standing/add",
    {
      config: approvers,
      schema: { summary: "Propose a standing approval, and approve it", body: AddStanding, response },
    },
    async ({ body, person }) => {
      const command = { id: newId("SA"), approver: person.name };
      await governance.execute(authorOf(person, body.reason), (state, nowMs) =>
        addStanding(state, body, command, nowMs),
      );
      return given(command.id);
    },
  );

  server.post(
    "/v1/standing/draft",
    {
      config: approvers,
      schema: {
        summary: "Draw a narrow standing approval from a gate's call. It changes nothing",
        body: DraftStanding,
        response: { 200: StandingDraft },
      },
    },
    async ({ body, person }) => {
      const [gate] = await viewGates(governance, await findGates(governance, [body.gate]));
      if (gate === undefined) throw noSuchGate(body.gate);
      const draft = draftStanding(governance.state, gate, { ...body, approver: person.name }, Date.now());
      if ("refused" in draft) throw new Refusal(draft.refused, draft.message);
      return draft;
    },
  );

  server.post(
    "/v1/standing/approve",
    { config: approvers, schema: { summary: "Approve a standing approval", body: ById, response } },
    async ({ body: { id, reason }, person }) => {
      await view(id);
      const command = { id, approver: person.name };
      await governance.execute(authorOf(person, reason), (state, nowMs) => approveStanding(state, command, nowMs));
      return given(id);
    },
  );

  server.post(
    "/v1/standing/revoke",
    {
      config: { access: ["approver", "policy"] },
      schema: { summary: "End a standing approval", body: ById, response },
    },
    async ({ body: { id, reason }, person }) => {
      await view(id);
      await governance.commit(authorOf(person, reason), (state, nowMs) => revokeStanding(state, id, nowMs));
      if (!(await governance.bringIntoForce())) {
        throw new Refusal("unavailable", "The revoke is stored, and not yet published. Repeat the command.");
      }
      return view(id);
    },
  );
}
