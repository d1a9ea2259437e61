import { AnsweredGate, AnswerGates, GateGroup, GateQuery, GateView, RevealedCall } from "@gatehouse/protocol/api/gates";
import { GATE_TYPES } from "@gatehouse/protocol/events/gates";
import { GateId } from "@gatehouse/protocol/names";
import { Refusal } from "@gatehouse/service/failure";
import type { Server } from "@gatehouse/service/http";
import * as z from "zod";
import type { Governance } from "../governance.ts";
import { maskedArguments } from "../history/payload-tables.ts";
import { answerGates, revealGate } from "./answer.ts";
import { readExactArguments } from "./exact-arguments.ts";
import { nextEvent } from "./next-event.ts";
import { findGates, groupGates, listGates, payloadBytes, viewGates } from "./queries.ts";

const LONG_POLL_MS = 20_000;
export const readers = { access: ["approver", "auditor", "policy"] } as const;

export const noSuchGate = (id: string) => new Refusal("not_found", `There is no gate ${id}.`);

export function addGateRoutes(server: Server, governance: Governance): void {
  const { history } = governance;

  server.get(
    "/v1/gates",
    {
      config: readers,
      schema: { summary: "List human gates", querystring: GateQuery, response: { 200: z.array(GateView) } },
    },
    async ({ query }) => viewGates(governance, await listGates(governance, query)),
  );

  server.get(
    "/v1/gates/groups",
    {
      config: readers,
      schema: {
        summary: "Pending gates by agent and action. With `after`, the last reply's position, it waits for a change",
        querystring: z.object({ after: z.coerce.number().optional() }),
        response: { 200: z.object({ position: z.int(), groups: z.array(GateGroup) }) },
      },
    },
    async ({ query, person }) => {
      if (query.after === history.tip().position) {
        await nextEvent(history, (event) => GATE_TYPES.has(event.type), LONG_POLL_MS);
        if (governance.state.people.byName.get(person.name) !== person) {
          throw new Refusal("conflict", "Your access changed while you waited. Ask again.");
        }
      }
      return { position: history.tip().position, groups: groupGates(governance, Date.now()) };
    },
  );

  server.get(
    "/v1/gates/:id",
    {
      config: readers,
      schema: {
        summary: "One human gate",
        params: z.object({ id: GateId }),
        response: { 200: GateView },
      },
    },
    async ({ params: { id } }) => {
      const [view] = await viewGates(governance, await findGates(governance, [id]));
      if (view === undefined) throw noSuchGate(id);
      return view;
    },
  );

  server.post(
    "/v1/gates/reveal",
    {
      config: { access: ["approver"] },
      schema: {
        summary: "The exact arguments of an open gate, for someone who may answer it. Each reveal is recorded",
        body: z.strictObject({ id: GateId }),
        response: { 200: RevealedCall },
      },
    },
    async ({ body: { id }, person }) => {
      if ((await findGates(governance, [id])).length === 0) throw noSuchGate(id);
      const command = { id, approver: person.name };
      // A trial run comes first, so that a reveal is recorded only if there is something to give.
      const trial = revealGate(governance.state, command, Date.now());
      if ("refused" in trial) throw new Refusal(trial.refused, trial.message);
      const args = await readExactArguments(governance, trial.gate);
      await governance.execute({ actor: person.name }, (state, nowMs) => revealGate(state, command, nowMs));
      return { id, args };
    },
  );

  for (const answer of ["approve", "reject"] as const) {
    server.post(
      `/v1/gates/${answer}`,
      {
        config: { access: ["approver"] },
        schema: {
          summary: `Answer gates: ${answer} all or none`,
          body: AnswerGates,
          response: { 200: z.array(AnsweredGate) },
        },
      },
      async ({ body: { ids, reason }, person }) => {
        const known = new Set((await findGates(governance, ids)).map((gate) => gate.id));
        const kept = await payloadBytes(governance.db, ids);
        for (const id of ids) {
          if (!known.has(id)) throw noSuchGate(id);
          if (answer === "approve" && !kept.has(id)) {
            throw new Refusal("conflict", `The arguments of ${id} were erased, so nobody can see what it would allow.`);
          }
        }
        const command = { answer, ids, approver: person.name, reason };
        await governance.execute({ actor: person.name }, (state, nowMs) => answerGates(state, command, nowMs));
        const [answered, masked] = await Promise.all([
          findGates(governance, ids),
          maskedArguments(history.sql, ids),
          governance.gatesInForce(),
        ]);
        return answered.map((gate) => ({ ...gate, masked: masked.get(gate.id) }));
      },
    );
  }
}
