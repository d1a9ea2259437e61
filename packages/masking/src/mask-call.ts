import type { MaskedCall } from "@gatehouse/protocol/entries";
import type { DecideRequest, JsonObject } from "@gatehouse/protocol/wire";
import { LRUCache } from "lru-cache";
import { isCarrier, suspicionOfCarriers, suspicionOfName } from "./fields.ts";
import { MASK_CHARACTER, mask } from "./mask.ts";
import { maskText } from "./mask-text.ts";
import type { Suspicion } from "./names.ts";
import { isSecret } from "./values.ts";

/** `always` is the catalogue's word, which covers booleans too. */
type Secrecy = Suspicion | "always" | undefined;

const NO_PATHS: readonly string[] = [];

/**
 * What may be stored of a call. `alwaysMasked` names arguments that are masked whole: `card.number` is a field of
 * `card`, or of each item if `card` is a list. The request is left as it is, and shares what holds no secret.
 */
export function maskCall(
  { args, context }: Pick<DecideRequest, "args" | "context">,
  alwaysMasked = NO_PATHS,
): MaskedCall {
  const payload = {
    args: args && maskObject(args, undefined, alwaysMasked),
    context: context && maskObject(context, undefined, NO_PATHS),
  };
  if (args === undefined || payload.args === args) return payload;
  return { ...payload, masked: changedNames(args, payload.args ?? {}) };
}

/** Every name of the stored arguments whose value or spelling is not the real one. */
const changedNames = (real: JsonObject, stored: JsonObject): string[] =>
  Object.keys(stored).filter((name) => !Object.hasOwn(real, name) || stored[name] !== real[name]);

/** A card's number has at least 14 digits. */
const SMALLEST_CARD_NUMBER = 1e13;

function maskValue(value: unknown, secrecy: Secrecy, paths: readonly string[]): unknown {
  if (typeof value === "string") {
    return secrecy === "always" || (secrecy !== undefined && isSecret(value, secrecy)) ? mask(value) : maskText(value);
  }
  if (value === null) return value;
  if (Array.isArray(value)) return maskList(value, secrecy, paths);
  if (typeof value === "object") return maskObject(value as JsonObject, secrecy, paths);
  if (secrecy === "always") return mask(String(value));
  if (typeof value !== "number") return value;
  if (secrecy === "sure" || secrecy === "likely") return mask(String(value));
  return value >= SMALLEST_CARD_NUMBER && maskText(String(value)) !== String(value) ? mask(String(value)) : value;
}

const OPTION = /^--?[\w-]{1,64}$/;
const HEADER = /^(?:authorization|cookie|\w+[_-][\w-]+)$/i;

/** The word after `--password` in a command's arguments, or the second half of a header's pair. */
function suspicionOfItem(list: readonly unknown[], index: number): Suspicion | undefined {
  const [before, item] = [list[index - 1], list[index]];
  if (index === 0 || typeof before !== "string" || typeof item !== "string" || item.startsWith("-")) return undefined;
  return OPTION.test(before) || (list.length === 2 && HEADER.test(before)) ? suspicionOfName(before) : undefined;
}

function maskList(
  list: readonly unknown[],
  secrecy: Secrecy,
  paths: readonly string[],
  program = "",
): readonly unknown[] {
  let masked = list.map((item, index) => maskValue(item, secrecy ?? suspicionOfItem(list, index), paths));
  if (list.every((item) => typeof item === "string")) masked = maskAsOneText(list, masked as string[], program);
  return masked.every((item, index) => item === list[index]) ? list : masked;
}

/** The words of a command and the lines of a key show a secret only together. Masks keep places, so the two combine. */
function maskAsOneText(real: readonly string[], masked: string[], program: string): string[] {
  const text = `${program} ${real.join(" ")}`;
  const together = maskText(text);
  if (together === text) return masked;
  let end = program.length;
  return masked.map((item, index) => {
    const part = together.slice(end + 1, end + 1 + item.length);
    end += 1 + item.length;
    if (part === item || part === real[index]) return item;
    return item === real[index]
      ? part
      : item.replace(/[\s\S]/g, (unit, at) => (part[at] === MASK_CHARACTER ? MASK_CHARACTER : unit));
  });
}

type Field = { readonly suspicion: Suspicion | undefined; readonly isCarrier: boolean; readonly maskedName: string };

const LONGEST_CACHED_NAME = 64;
/** A fleet's tools use few names, over and over. */
const fields = new LRUCache<string, Field>({ max: 4096 });

function fieldNamed(name: string): Field {
  let field = fields.peek(name);
  if (field === undefined) {
    field = { suspicion: suspicionOfName(name), isCarrier: isCarrier(name), maskedName: maskText(name) };
    if (name.length <= LONGEST_CACHED_NAME) fields.set(name, field);
  }
  return field;
}

const pathsInside = (paths: readonly string[], name: string): readonly string[] =>
  paths.length === 0
    ? paths
    : paths.flatMap((path) => (path.startsWith(`${name}.`) ? path.slice(name.length + 1) : []));

function maskObject(object: JsonObject, secrecy: Secrecy, paths: readonly string[]): JsonObject {
  const names = Object.keys(object);
  let entries: [string, unknown][] | undefined;
  let ranks: Map<string, number> | undefined;
  let carried: { suspicion: Suspicion | undefined } | undefined;
  for (let index = 0; index < names.length; index++) {
    const name = names[index] as string;
    const value = object[name];
    const { suspicion, isCarrier, maskedName } = fieldNamed(name);
    if (isCarrier) carried ??= { suspicion: suspicionOfCarriers(object) };
    const own = isCarrier ? (carried?.suspicion ?? suspicion) : suspicion;
    const inner = paths.includes(name) ? "always" : stronger(secrecy, own);
    const masked =
      name === "args" && Array.isArray(value) && typeof object.command === "string"
        ? maskList(value, inner, pathsInside(paths, name), object.command)
        : maskValue(value, inner, pathsInside(paths, name));
    if (masked === value && maskedName === name) continue;
    entries ??= Object.entries(object);
    // The number keeps two masked names apart. Key order makes no other call, so it must not change the number.
    if (maskedName !== name) ranks ??= new Map(names.toSorted().map((each, rank) => [each, rank]));
    entries[index] = [maskedName === name ? name : `${maskedName}#${ranks?.get(name)}`, masked];
  }
  return entries === undefined ? object : Object.fromEntries(entries);
}

const BY_STRENGTH: readonly Secrecy[] = [undefined, "remote", "possible", "likely", "sure", "always"];

const stronger = (a: Secrecy, b: Secrecy): Secrecy =>
  a === undefined || BY_STRENGTH.indexOf(b) > BY_STRENGTH.indexOf(a) ? b : a;
