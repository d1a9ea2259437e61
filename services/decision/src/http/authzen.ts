import { runs } from "@gatehouse/policy/verdict";
import type { Decision, ErrorReply } from "@gatehouse/protocol/wire";
import type { Door } from "../door/door.ts";
import type { Credential } from "../door/exchange.ts";
import { readBody } from "../door/read-body.ts";
import { Batch, type Item, Single, toItem } from "./authzen-request.ts";
import { type HttpReply, type Received, STATUS } from "./receive.ts";

type Fault = { status: number; message: string };
type Result = { decision: boolean; context: Decision } | { decision: false; context: { error: Fault } };
type Reply = { status: number; value: unknown };

const STOPS_AT = { execute_all: undefined, deny_on_first_deny: false, permit_on_first_permit: true };

/** Answers an AuthZEN request. Each evaluation in it is one `decide`, with its own record and share of the limits. */
export function evaluate(door: Door, received: Received, form: "one" | "many"): HttpReply | Promise<HttpReply> {
  // The whole body counts against the agent's limits before it is parsed, whatever it turns out to hold.
  return door.admit(received.credential, received.body, async (): Promise<HttpReply> => {
    const { status, value } = await answer(door, received, form);
    return { status, json: JSON.stringify(value) };
  });
}

async function answer(door: Door, { credential, agent, body }: Received, form: "one" | "many"): Promise<Reply> {
  const maxBytes = door.maxRequestBytes();
  const request: Batch | string = readBody(form === "one" ? Single : Batch, body, maxBytes);
  if (typeof request === "string") return refusal(400, `The request is not valid: ${request}.`);
  const batch = request.evaluations?.length ? request.evaluations : undefined;

  const items: Item[] = [];
  let bytes = 0;
  for (const given of batch ?? [{}]) {
    const item = toItem(given, request);
    items.push(item);
    // Defaults are repeated in every item, so a small request could stand for a huge one.
    bytes += item.body?.length ?? 0;
    if (bytes > maxBytes)
      return refusal(400, `With their defaults, the evaluations pass the limit of ${maxBytes} bytes.`);
  }
  if (items.some((item) => item.subject !== undefined && item.subject !== agent)) {
    await door.violation("foreign_subject", credential, "an AuthZEN request named another subject");
    return refusal(403, `subject.id must be ${agent}, the agent that holds this token.`);
  }

  const evaluations = await judgeAll(
    door,
    credential,
    items,
    STOPS_AT[request.options?.evaluations_semantic ?? "execute_all"],
  );
  if (batch) return { status: 200, value: { evaluations } };
  const [only] = evaluations;
  return only && "error" in only.context
    ? refusal(only.context.error.status, only.context.error.message)
    : { status: 200, value: only };
}

async function judgeAll(
  door: Door,
  credential: Credential,
  items: Item[],
  stopAt: boolean | undefined,
): Promise<Result[]> {
  if (stopAt === undefined) return Promise.all(items.map((item) => judge(door, credential, item)));
  // In turn, since judging an item past the stop could spend an approval.
  const results: Result[] = [];
  for (const item of items) {
    results.push(await judge(door, credential, item));
    if (results.at(-1)?.decision === stopAt) break;
  }
  return results;
}

async function judge(door: Door, credential: Credential, item: Item): Promise<Result> {
  if (item.fault !== undefined) return failed(400, item.fault);
  const { body } = item;
  const reply: Decision | ErrorReply = JSON.parse((await door.ask("decide", credential, body)).json);
  if ("error" in reply) return failed(STATUS[reply.error.code], reply.error.message);
  return { decision: runs(reply), context: reply };
}

const failed = (status: number, message: string): Result => ({
  decision: false,
  context: { error: { status, message } },
});

const CODES = new Map([...Object.entries(STATUS).map(([code, status]) => [status, code] as const), [403, "forbidden"]]);
const refusal = (status: number, message: string): Reply => ({
  status,
  value: { error: { code: CODES.get(status), message } },
});
