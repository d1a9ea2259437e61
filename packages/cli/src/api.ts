import type { ApiError } from "@gatehouse/protocol/api/common";
import { Failure } from "./failure.ts";
import { type Deployment, deployment } from "./home.ts";

type Value = string | number | boolean | undefined;

export type ApiOptions = {
  query?: Record<string, Value | readonly Value[]>;
  /** Makes the request a POST. */
  body?: unknown;
  /** A body that is JSON already, to be sent as it is. */
  bodyText?: string;
  /** How long the answer may take to begin. */
  timeoutMs?: number;
  at?: Deployment;
};

/** Calls the people's APIs and gives the successful response. Paths under /v1/audit go to the auditor. */
export async function request(path: string, options: ApiOptions = {}): Promise<Response> {
  const { query = {}, timeoutMs = 30_000, at = deployment() } = options;
  const body = options.bodyText ?? (options.body === undefined ? undefined : JSON.stringify(options.body));
  const base = path.startsWith("/v1/audit/") ? at.auditorUrl : at.governanceUrl;
  const url = new URL(base.replace(/\/+$/, "") + path);
  for (const [name, values] of Object.entries(query)) {
    for (const value of [values].flat()) if (value !== undefined) url.searchParams.append(name, String(value));
  }

  const late = new AbortController();
  const timer = setTimeout(() => late.abort(new Error(`no answer in ${timeoutMs / 1000} s`)), timeoutMs);
  const response = await fetch(url, {
    signal: late.signal,
    headers: { authorization: `Bearer ${at.token}`, ...(body !== undefined && { "content-type": "application/json" }) },
    ...(body !== undefined && { method: "POST", body }),
  })
    .catch((error: Error) => {
      // The message of a header that cannot be sent would repeat the token.
      if (!late.signal.aborted && error.cause === undefined)
        throw new Failure("usage", "The token is not well formed.");
      const { message } = error.cause instanceof Error ? error.cause : error;
      throw new Failure("unreachable", `Cannot reach ${base} (${message}). Is it running? Try \`gatehouse status\`.`);
    })
    .finally(() => clearTimeout(timer));
  if (response.ok) return response;

  const failure = (await response.json().catch(() => undefined)) as Partial<ApiError> | undefined;
  const kind =
    response.status >= 500 ? "unreachable" : [401, 403, 409].includes(response.status) ? "negative" : "usage";
  throw new Failure(kind, failure?.error?.message ?? `${base} answered ${response.status}. Is it Gatehouse?`);
}

export const api = async <Reply>(path: string, options?: ApiOptions): Promise<Reply> =>
  (await request(path, options)).json().catch(() => {
    throw new Failure("unreachable", `The answer to ${path} broke off or is not JSON. Is it Gatehouse that answers?`);
  }) as Promise<Reply>;
