import { randomUUID } from "node:crypto";
import type { Progress, RequestOptions } from "@modelcontextprotocol/client";
import {
  CLIENT_CAPABILITIES_META_KEY,
  type InputRequests,
  type InputRequiredResult,
  inputRequired,
  ProtocolError,
  ProtocolErrorCode,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { movedOn, sendProgress } from "./progress.ts";

/** The client decides how long a call may take, so the proxy's own timers are as long as Node allows. */
export const NO_TIMEOUT = { timeout: 2 ** 31 - 1 };
const PARKED_MS = 600_000;

/** What a server asks of the client: a sample from its model, input from its user, or its roots. */
export type Question = InputRequests[string];
type Asked = { question: Question; resolve(answer: unknown): void; reject(error: unknown): void };

type Call = {
  action: string;
  /** The client's latest request for this call. */
  leg: ServerContext;
  result: Promise<object>;
  abort: AbortController;
  questions: Map<string, Asked>;
  wake(): void;
};

/**
 * The allowed calls that the server is working on. A client of revision 2026-07-28 takes a question as the end of its
 * request and brings the answer in a new one. The call stays here meanwhile, so it is judged once and runs once.
 */
export function createRunningCalls() {
  const running = new Set<Call>();
  const parked = new Map<string, { call: Call; expiry: NodeJS.Timeout }>();

  async function attend<Result>(call: Call): Promise<Result | InputRequiredResult> {
    const { signal } = call.leg.mcpReq;
    const cancel = () => call.abort.abort(signal.reason);
    signal.addEventListener("abort", cancel);
    try {
      const asked = new Promise<void>((resolve) => {
        call.wake = resolve;
        if (call.questions.size > 0) resolve();
      });
      return ((await Promise.race([call.result, asked])) as Result | undefined) ?? park(call);
    } finally {
      signal.removeEventListener("abort", cancel);
    }
  }

  function park(call: Call): InputRequiredResult {
    const requestState = randomUUID();
    const expiry = setTimeout(() => unpark(requestState)?.abort.abort("the client gave no answer"), PARKED_MS).unref();
    parked.set(requestState, { call, expiry });
    const inputRequests = Object.fromEntries([...call.questions].map(([key, { question }]) => [key, question]));
    return inputRequired({ inputRequests, requestState });
  }

  function unpark(requestState: string): Call | undefined {
    const { call, expiry } = parked.get(requestState) ?? {};
    parked.delete(requestState);
    clearTimeout(expiry);
    return call;
  }

  const latest = (): Call | undefined => [...running].at(-1);

  return {
    /** `progressSent` is how far the client has been told that the call is already. */
    start<Result extends object>(
      action: string,
      leg: ServerContext,
      progressSent: number,
      run: (options: RequestOptions) => Promise<Result>,
    ) {
      const abort = new AbortController();
      if (leg.mcpReq.signal.aborted) abort.abort(leg.mcpReq.signal.reason);
      const onprogress = (progress: Progress) => sendProgress(call.leg, movedOn(progress, progressSent));
      const wantsProgress = leg.mcpReq._meta?.progressToken !== undefined;
      const result = run({ ...NO_TIMEOUT, signal: abort.signal, ...(wantsProgress && { onprogress }) });
      const call: Call = { action, leg, result, abort, questions: new Map(), wake() {} };
      running.add(call);
      const end = () => {
        running.delete(call);
        for (const { reject } of call.questions.values()) reject(new Error("the call has ended"));
      };
      result.then(end, end);
      return attend<Result>(call);
    },

    /** Goes on with a parked call, on the arguments that were judged. Each `requestState` is good once. */
    resume<Result>(action: string, leg: ServerContext, requestState: string) {
      const call = parked.get(requestState)?.call.action === action ? unpark(requestState) : undefined;
      if (!call) throw new ProtocolError(ProtocolErrorCode.InvalidParams, "Invalid or expired requestState");
      call.leg = leg;
      for (const [key, answer] of Object.entries(leg.mcpReq.inputResponses ?? {})) {
        call.questions.get(key)?.resolve(answer);
        call.questions.delete(key);
      }
      return attend<Result>(call);
    },

    latestLeg: (): ServerContext | undefined => latest()?.leg,

    /** Puts a question to the client of the newest call, as the older revision does not say which call asks. */
    ask(question: Question, signal: AbortSignal): Promise<unknown> | undefined {
      const call = latest();
      if (!call) return undefined;
      const { envelope, send } = call.leg.mcpReq;
      if (!envelope) return send(question as never, { ...NO_TIMEOUT, signal });
      const [capability = ""] = question.method.split("/");
      const offered = (envelope as Record<string, Record<string, unknown>>)[CLIENT_CAPABILITIES_META_KEY];
      if (!offered?.[capability]) return Promise.reject(new Error(`the client does not offer ${capability}`));
      return new Promise((resolve, reject) => {
        call.questions.set(randomUUID(), { question, resolve, reject });
        call.wake();
      });
    },
  };
}
