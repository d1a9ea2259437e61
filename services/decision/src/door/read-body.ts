import { faultOfRequest } from "@gatehouse/policy/request-fault";
import type * as z from "zod";

const utf8 = new TextDecoder("utf-8", { fatal: true });

/** The request, or as text the cause for refusing it. A cause quotes nothing from the body, since it is recorded. */
export function readBody<Request extends object>(
  schema: z.ZodType<Request> & { shape: object },
  body: Uint8Array,
  maxBytes: number,
): Request | string {
  if (body.length > maxBytes) return `the request is larger than the limit of ${maxBytes} bytes`;
  if (body.length === 0) return "the body is empty; send a JSON object";
  let text: string;
  let value: unknown;
  try {
    text = utf8.decode(body);
    value = JSON.parse(text);
  } catch (error) {
    const place = /at position \d+/.exec((error as Error).message)?.[0];
    return `the body is not JSON in UTF-8${place ? ` (${place})` : ""}`;
  }
  const parsed = schema.safeParse(value);
  if (parsed.success) return faultOfRequest(value, text) ?? parsed.data;
  const [issue] = parsed.error.issues;
  if (issue?.code === "unrecognized_keys") {
    if (issue.path.length > 0) return `${issue.path.join(".")} holds an unknown key`;
    return `the body may hold only ${Object.keys(schema.shape).join(", ")}`;
  }
  return `${issue?.path.join(".") || "the body"}: ${issue?.message}`;
}
