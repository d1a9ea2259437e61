// The SDK reads each message with JSON.parse, which rounds numbers, and drops the fields that its schemas lack. So
// `protect` puts both out of its reach as a message comes from the server, and `restore` puts them back as it leaves.
import { randomUUID } from "node:crypto";
import { respellNumbers } from "@gatehouse/protocol/json-text";

type Fields = Record<string, unknown>;

/** Starts a string that stands for a number, and names the entry of `_meta` that holds an object's other fields. */
const MARK = `verbatim-${randomUUID()}`;
/** With backslashes where the SDK has put a result's JSON into a text for an older client. */
const MARKED_NUMBER = new RegExp(String.raw`(\\?)"${MARK}([\d.eE+-]+)\1"`, "g");

/** Fields that the SDK passes on as they are, and that may be too large to copy. */
const KEPT = new Set(["type", "text", "data", "blob", "mimeType", "uri", "resource", "content", "role", "_meta"]);
const LISTS = ["content", "contents", "messages", "resources", "resourceTemplates", "prompts"];

const isObject = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const markNumber = (literal: string): string => (`${Number(literal)}` === literal ? literal : `"${MARK}${literal}"`);
const unmarkNumbers = (json: string): string => json.replace(MARKED_NUMBER, "$2");

/** A part of a protected message, with its numbers as JavaScript reads them. */
export const withPlainNumbers = <Value>(value: Value): Value => JSON.parse(unmarkNumbers(JSON.stringify(value)));

/** For the fields that the SDK wants as numbers. */
function makePlain(object: unknown, keys: readonly string[]): void {
  if (isObject(object)) for (const key of keys) if (key in object) object[key] = withPlainNumbers(object[key]);
}

/** Copies fields into `_meta`, which the SDK leaves alone. */
function carry(object: unknown, isCarried: (key: string) => boolean): void {
  if (!isObject(object)) return;
  const keys = Object.keys(object).filter(isCarried);
  if (keys.length === 0) return;
  object._meta = { ...(object._meta as Fields), [MARK]: Object.fromEntries(keys.map((key) => [key, object[key]])) };
  makePlain(object, keys);
}

function protectItem(item: unknown): void {
  if (!isObject(item)) return;
  protectItem(item.resource ?? item.content);
  // A prompt's message has no `_meta` to carry anything in.
  if (!("role" in item)) carry(item, (key) => !KEPT.has(key));
}

function protectMessage(message: Fields): void {
  const { method, params, result, error } = message;
  makePlain(message, "id" in message ? ["id", "params"] : []);
  makePlain(error, ["code"]);
  makePlain(params, ["progressToken", "requestId"]);
  if (method === "notifications/progress") carry(params, (key) => key !== "progressToken" && key !== "_meta");
  if (!isObject(result)) return;
  makePlain(result, ["ttlMs", "inputRequests", "completion"]);
  for (const list of LISTS) if (Array.isArray(result[list])) result[list].forEach(protectItem);
}

export function protect(json: string): string {
  try {
    // Marking could turn a number that JSON forbids, such as 01, into a string that it allows.
    const marked = respellNumbers(json, markNumber);
    if (marked !== json) JSON.parse(json);
    const value = JSON.parse(marked);
    [value].flat().forEach(protectMessage);
    return JSON.stringify(value);
  } catch {
    // It is no message, which the SDK has its own ways to say.
    return json;
  }
}

/** Takes back what an object's `_meta` has carried. */
export function withCarried(object: Fields): Fields {
  if (!isObject(object._meta) || !(MARK in object._meta)) return object;
  const { [MARK]: carried, ...meta } = object._meta;
  return { ...object, ...(carried as Fields), _meta: Object.keys(meta).length > 0 ? meta : undefined };
}

export function restore(json: string): string {
  if (!json.includes(MARK)) return json;
  return unmarkNumbers(
    JSON.stringify(JSON.parse(json, (_key, value) => (isObject(value) ? withCarried(value) : value))),
  );
}
