import type * as z from "zod";
import { type Exchange, failure, type Handler, type Replica, type Reply } from "./exchange.ts";
import { readBody } from "./read-body.ts";

/** A verb beside `decide`: only a live key may use it, and a request that is not valid gets an error and no record. */
export const verb =
  <Request extends object>(
    schema: z.ZodType<Request> & { shape: object },
    handle: (replica: Replica, exchange: Exchange, agent: string, request: Request) => Reply | Promise<Reply>,
    maxBytes = Infinity,
  ): Handler =>
  (replica, exchange) => {
    const holder = replica.projection.policy.keys.get(exchange.key);
    if (holder === undefined || holder.revoked) return failure("unauthorized", "This key is revoked or not enrolled.");
    const request = readBody(schema, exchange.body, Math.min(maxBytes, replica.maxRequestBytes()));
    return typeof request === "string" ? invalid(request) : handle(replica, exchange, holder.agent, request);
  };

export const invalid = (cause: string): Reply => failure("invalid_request", `The request is not valid: ${cause}.`);
