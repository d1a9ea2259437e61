import { withExactIntegers } from "@gatehouse/protocol/json-text";
import type { Connection } from "./connection.ts";
import { aborted, GateError, messageOf, timedOut } from "./gate-error.ts";
import { LONGEST_TIMER_MS, onAbort } from "./timers.ts";

/** Sends nothing until the first request, and needs nothing of its host but `fetch`. */
export function openHttp(url: string | undefined, token: string): Connection {
  // `fetch` would repeat a token that is no valid header in its error.
  if (!/^[\x21-\x7e]+$/.test(token)) {
    const advice = "give a task's token, or one from `gatehouse agent token`";
    throw new GateError("invalid_request", `the token (GATEHOUSE_AGENT_TOKEN) is empty or malformed; ${advice}`);
  }
  const base = baseOf(url);
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  const inFlight = new Set<AbortController>();
  let closed: GateError | undefined;

  return {
    // Node's `fetch` gives up on a response after five minutes.
    longestWaitMs: 240_000,
    async request<Reply>(verb: string, body: object, timeoutMs: number, signal?: AbortSignal): Promise<Reply> {
      if (signal?.aborted) throw aborted(signal);
      if (closed) throw closed;
      const json = withExactIntegers(JSON.stringify(body));
      const stop = new AbortController();
      const timer = setTimeout(() => stop.abort(timedOut(timeoutMs)), Math.min(timeoutMs, LONGEST_TIMER_MS));
      const unlisten = signal && onAbort(signal, () => stop.abort(aborted(signal)));
      inFlight.add(stop);
      try {
        // A redirect is not followed, so that only the server that was named can give a verdict.
        const request = { method: "POST", headers, body: json, redirect: "manual", signal: stop.signal } as const;
        return (await replyOf(await fetch(`${base}/v1/${verb}`, request), base)) as Reply;
      } catch (cause) {
        if (stop.signal.aborted) throw stop.signal.reason;
        if (cause instanceof GateError) throw cause;
        const why = messageOf((cause as Error).cause ?? cause);
        throw new GateError("unavailable", `cannot reach the gate at ${base} (${why})`, { cause });
      } finally {
        clearTimeout(timer);
        unlisten?.();
        inFlight.delete(stop);
      }
    },
    async close() {
      closed = new GateError("unavailable", "the client is closed");
      for (const stop of inFlight) stop.abort(closed);
    },
  };
}

function baseOf(text = ""): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    const advice = "set GATEHOUSE_DECISION_URL to the decision_url of `gatehouse status`";
    throw new GateError("invalid_request", `a token needs an http or https URL with no user or password; ${advice}`);
  }
  return url.origin + url.pathname.replace(/\/$/, "");
}

type Body = { error?: { code?: GateError["code"]; message?: string } } | null | undefined;

async function replyOf(response: Response, base: string): Promise<object> {
  const body = (await response.json().catch(() => undefined)) as Body;
  if (body?.error?.code && body.error.message) throw new GateError(body.error.code, body.error.message);
  if (response.status === 200 && body && typeof body === "object") return body;
  throw new GateError("unavailable", `${base} answered HTTP ${response.status}, with no reply from a decision service`);
}
