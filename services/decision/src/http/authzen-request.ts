// Requests of the OpenID AuthZEN Authorization API 1.0, which has receivers ignore the fields they do not know.
import { withExactIntegers } from "@gatehouse/protocol/json-text";
import { JsonObject } from "@gatehouse/protocol/wire";
import * as z from "zod";

/** Fewer than an agent may have in flight, so that a whole batch can be. */
const MAX_EVALUATIONS = 1000;

const Evaluation = z.object({
  subject: z.object({ type: z.string(), id: z.string() }),
  action: z.object({ name: z.string(), properties: JsonObject.optional() }),
  resource: z.object({ type: z.string(), id: z.string(), properties: JsonObject.optional() }),
  context: JsonObject.optional(),
});

const part = z.unknown().optional();
export const Single = z.object({ subject: part, action: part, resource: part, context: part });

export const Batch = Single.extend({
  evaluations: z.array(z.unknown()).max(MAX_EVALUATIONS).optional(),
  options: z
    .object({
      evaluations_semantic: z.enum(["execute_all", "deny_on_first_deny", "permit_on_first_permit"]).optional(),
    })
    .optional(),
});
export type Batch = z.infer<typeof Batch>;

/** One evaluation as the body of a `decide`, or the reason why it is none. */
export type Item =
  { subject: string; body: Uint8Array; fault?: undefined } | { subject?: string; body?: Uint8Array; fault: string };

export function toItem(given: unknown, { subject, action, resource, context }: Batch): Item {
  if (!JsonObject.safeParse(given).success) return { fault: "an evaluation is a JSON object" };
  const { data, error } = Evaluation.safeParse({ subject, action, resource, context, ...(given as object) });
  if (!data) return { fault: `${error.issues[0]?.path.join(".")}: ${error.issues[0]?.message}` };

  // The resource is an argument, or an approval for one resource would pass for any other.
  const { type, id, properties } = data.resource;
  const sources = [data.action.properties ?? {}, properties ?? {}, { resource: { type, id } }];
  const args = { ...sources[0], ...sources[1], ...sources[2] };
  const body = Buffer.from(
    withExactIntegers(JSON.stringify({ action: data.action.name, args, context: data.context })),
  );
  const item = { subject: data.subject.id, body };
  if (Object.keys(args).length === sources.flatMap(Object.keys).length) return item;
  return {
    ...item,
    fault: "the action's and the resource's properties must not share a name, and none may be named resource",
  };
}
