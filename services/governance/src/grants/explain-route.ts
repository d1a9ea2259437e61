import { freshStage, imagineTask } from "@gatehouse/policy/dry-run";
import { explain } from "@gatehouse/policy/explain";
import { faultOfRequest } from "@gatehouse/policy/request-fault";
import { openBatch } from "@gatehouse/policy/shared-state/batch";
import { faultOfOnly } from "@gatehouse/policy/tasks/only";
import { ExplainRequest, Explanation } from "@gatehouse/protocol/api/policy";
import { MAX_REQUEST_BYTES } from "@gatehouse/protocol/limits";
import { Refusal } from "@gatehouse/service/failure";
import type { Server } from "@gatehouse/service/http";
import type { FastifyRequest } from "fastify";
import type { Governance } from "../governance.ts";
import { taskRecords } from "../tasks/for-replicas.ts";
import { policyAt } from "./past.ts";

/** Null for an id that names no open task. */
async function taskFor(governance: Governance, { agent, task, at }: ExplainRequest) {
  if (typeof task === "string") {
    if (at !== undefined)
      throw new Refusal("invalid", "An open task is judged as it is now. With `at`, imagine one instead.");
    const [record] = await taskRecords(governance, [task]);
    return record ? { ...record, vars: record.vars } : null;
  }
  const fault = task?.only && faultOfOnly(task.only);
  if (fault) throw new Refusal("invalid", `The gate would open no such task: ${fault}.`);
  return task && { ...imagineTask("TK-IMAGINED", agent, task).task, marks: task.marks ?? [] };
}

async function explainCall(governance: Governance, request: ExplainRequest, fault: string | undefined) {
  const { agent, action, args, at } = request;
  const task = await taskFor(governance, request);
  const { policy, nowMs } = await policyAt(governance, at, request);
  const { shared, people } = governance.state;
  const stage =
    at === undefined
      ? { state: shared, batch: openBatch(shared, people.byName), keyed: governance.keyed }
      : freshStage(policy);
  return explain(policy, { agent, action, args, nowMs }, { stage: { ...stage, marks: task?.marks }, task, fault });
}

/** A repeated key and a rounded integer show only in the body's text, so this route parses its own. */
export function addExplainRoute(server: Server, governance: Governance): void {
  const faults = new WeakMap<FastifyRequest, string | undefined>();
  server.register(async (scope: Server) => {
    scope.addContentTypeParser(
      "application/json",
      { parseAs: "string" },
      async (request: FastifyRequest, text: string) => {
        let body: unknown;
        try {
          body = JSON.parse(text);
        } catch {
          throw new Refusal("invalid", "The body is not valid JSON.");
        }
        faults.set(request, faultOfRequest(body, text));
        return body;
      },
    );
    scope.post(
      "/v1/policy/explain",
      {
        config: { access: "person" },
        bodyLimit: 2 * MAX_REQUEST_BYTES,
        schema: { summary: "Trace a call, unrecorded", body: ExplainRequest, response: { 200: Explanation } },
      },
      (request) => explainCall(governance, request.body, faults.get(request)),
    );
  });
}
