import type { MaskedCall } from "@gatehouse/protocol/entries";
import type { DecideRequest, JsonObject } from "@gatehouse/protocol/wire";
import { mask, maskText } from "./mask-text.ts";
import { isSecretName } from "./names.ts";

/** What may be stored of a call. The request is left as it is, and shares what holds no secret. */
export function maskCall({ args, context }: DecideRequest): MaskedCall {
  const shown = { args: args && maskObject(args, false), context: context && maskObject(context, false) };
  if (args === undefined || shown.args === args) return shown;
  return { ...shown, masked: changedNames(args, shown.args ?? {}) };
}

/** Every name of the stored arguments whose value or spelling is not the real one. */
const changedNames = (real: JsonObject, shown: JsonObject): string[] =>
  Object.keys(shown).filter((name) => !Object.hasOwn(real, name) || shown[name] !== real[name]);

function maskValue(value: unknown, secret: boolean): unknown {
  if (typeof value === "string") return secret && value !== "" ? mask(value) : maskText(value);
  if (typeof value === "number") return secret ? mask(String(value)) : value;
  if (typeof value !== "object" || value === null) return value;
  return Array.isArray(value) ? maskList(value, secret) : maskObject(value as JsonObject, secret);
}

const FLAG = /^--?[\w-]{1,64}$/;
const HEADER = /^(?:authorization|cookie|\w+-[\w-]+)$/i;
const TAKES_PASSWORD = /^(?:[\w/]{0,32}\/)?(?:curl|mysql|mysqldump|sshpass|redis-cli)$/;

/** One of a program's arguments, masked as it would be in a command line. */
function maskWord(program: string, before: unknown, word: string): string {
  const lead = typeof before === "string" && FLAG.test(before) ? `${program} ${before} ` : `${program} `;
  const masked = maskText(lead + word);
  return masked.startsWith(lead) ? masked.slice(lead.length) : maskText(word);
}

function maskList(list: unknown[], secret: boolean): unknown[] {
  const program = !secret && typeof list[0] === "string" && TAKES_PASSWORD.test(list[0]) && list[0];
  let copy = list;
  for (let index = 0; index < list.length; index++) {
    const item = list[index];
    const before = list[index - 1];
    // The word after `--password` in a command's arguments, or the second half of a header's pair.
    const named = typeof before === "string" && typeof item === "string" && isSecretName(before);
    const follows =
      named && ((FLAG.test(before) && /^[^-\s]\S*$/.test(item)) || (list.length === 2 && HEADER.test(before)));
    const masked =
      program && !follows && typeof item === "string"
        ? maskWord(program, before, item)
        : maskValue(item, secret || follows);
    if (masked === item) continue;
    if (copy === list) copy = [...list];
    copy[index] = masked;
  }
  return copy;
}

/** Headers and environments often come as `{ name, value }`, and then the name says what the value is. */
function labelOf(object: JsonObject, name: string): string {
  if (name !== "value" && name !== "Value" && name !== "ParameterValue") return name;
  const label = object.name ?? object.key ?? object.Name ?? object.Key ?? object.ParameterKey;
  return typeof label === "string" ? label : name;
}

/** Field names that neither name nor hold a secret. A fleet's tools use few, over and over. */
const plainNames = new Set<string>();
const MAX_PLAIN_NAMES = 4096;

function isPlainName(name: string): boolean {
  if (plainNames.has(name)) return true;
  if (name.length > 64 || isSecretName(name) || maskText(name) !== name) return false;
  if (plainNames.size === MAX_PLAIN_NAMES) plainNames.clear();
  plainNames.add(name);
  return true;
}

function maskObject(object: JsonObject, secret: boolean): JsonObject {
  const names = Object.keys(object);
  let entries: [string, unknown][] | undefined;
  let ranks: Map<string, number> | undefined;
  for (let index = 0; index < names.length; index++) {
    const name = names[index] as string;
    const value = object[name];
    const label = labelOf(object, name);
    const plain = label === name && isPlainName(name);
    const masked = maskValue(value, secret || (!plain && isSecretName(label)));
    const maskedName = plain ? name : maskText(name);
    if (masked === value && maskedName === name) continue;
    entries ??= Object.entries(object);
    // The number keeps two masked names apart. Key order makes no other call, so it must not change the number.
    if (maskedName !== name) ranks ??= new Map(names.toSorted().map((each, rank) => [each, rank]));
    entries[index] = [maskedName === name ? name : `${maskedName}#${ranks?.get(name)}`, masked];
  }
  return entries === undefined ? object : Object.fromEntries(entries);
}
