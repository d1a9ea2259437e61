// The reader hands over every scalar as text, so that `agent: 007` and `shell: [true]` stay what they say. Numbers,
// booleans and times are converted here.
import ms, { type StringValue } from "ms";
import * as z from "zod";

export const number = (schema: z.ZodInt) =>
  z.preprocess((text) => (typeof text === "string" && /^\d+(\.0+)?$/.test(text) ? Number(text) : text), schema);

const YesOrNo = z.stringbool({ truthy: ["true", "yes", "on", "y"], falsy: ["false", "no", "off", "n"] });
export const Flag = z.preprocess((text) => YesOrNo.safeParse(text).data ?? text, z.boolean());

const DayOrZonedTime = z.union([
  z.iso.date(),
  z.iso.datetime({ offset: true }),
  z.iso.datetime({ offset: true, precision: -1 }),
]);
const asIso = (text: string) =>
  text
    .toUpperCase()
    .replace(/^(\S{10}) +(?=\d)/, "$1T")
    .replace(/ ?(UTC|Z)$/, "Z")
    .replace(/(?<=T[\d:.]+) ?([+-]\d\d):?(\d\d)$/, "$1:$2");

export const Instant = z
  .string()
  .refine(
    (text) => DayOrZonedTime.safeParse(asIso(text)).success,
    "write a date such as 2027-03-01, or a time with its zone such as 2027-03-01T09:00:00Z",
  )
  .transform((text) => new Date(asIso(text)).toISOString());

const SPAN = /\d+(?:\.\d+)? *[a-z]+/g;

export function durationMs(text: string): number {
  // A capital M could be months.
  const spans = text.length <= 64 && !/\dM/.test(text) && text.toLowerCase().replace(SPAN, "").trim() === "";
  const each = spans ? (text.toLowerCase().match(SPAN) ?? []).map((span) => ms(span as StringValue)) : [];
  return Math.round(each.reduce((sum, part) => sum + part, 0));
}

export const Duration = z
  .string()
  .refine((text) => durationMs(text) > 0, "write a number with its unit, such as 90s, 30m, 4h or 2d")
  .transform(durationMs);

const DECIMAL = /^\+?(\d+(_\d+)*(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;

const significantDigits = (decimal: string): string => decimal.replace(/e.*|\D/gi, "").replace(/^0+|0+$/g, "");

/** How to write an amount that cannot be taken as it is typed. A bound on money is never guessed at or rounded. */
function adviceOnAmount(text: string): string | undefined {
  const [, whole, rest = ""] = /^([1-9]\d{0,2})(?:,(\d{3})|\.(\d\d0))$/.exec(text)?.filter(Boolean) ?? [];
  if (whole !== undefined) {
    return `write ${whole}${rest} or ${Number(`${whole}.${rest}`)}, since "${text}" means either in some country`;
  }
  if (!DECIMAL.test(text)) {
    return "write a number from 0 with no unit, currency or thousands separator, such as 1000 or 12.5; the time goes in per";
  }
  const exact = significantDigits(text) === significantDigits(Number(text.replaceAll("_", "")).toExponential());
  return exact ? undefined : "write at most 15 digits, since this number would be rounded";
}

export const Amount = z.preprocess((text, context) => {
  if (typeof text !== "string") return text;
  const message = text.length > 64 ? "write at most 15 digits" : adviceOnAmount(text);
  if (message !== undefined) context.issues.push({ code: "custom", message, input: text });
  return Number(text.replaceAll("_", ""));
}, z.number().min(0));
