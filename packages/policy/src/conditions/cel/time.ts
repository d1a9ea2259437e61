// CEL's timestamps and durations, which count nanoseconds where JavaScript's dates count milliseconds.

export type TimeKind = "timestamp" | "duration";

/** A duration, or a timestamp as the time since 1970. */
export class Time {
  readonly kind: TimeKind;
  readonly ns: bigint;

  constructor(kind: TimeKind, ns: bigint) {
    this.kind = kind;
    this.ns = ns;
  }
}

const MS = 1_000_000n;
const SECOND = 1000n * MS;
const MINUTE = 60n * SECOND;
const HOUR = 60n * MINUTE;
const UNITS = { ns: 1n, us: 1000n, µs: 1000n, μs: 1000n, ms: MS, s: SECOND, m: MINUTE, h: HOUR };

/** The years 1 to 9999, and the nanoseconds that fit in 64 bits. */
const RANGES = {
  timestamp: [-62_135_596_800n * SECOND, 253_402_300_800n * SECOND],
  duration: [-(2n ** 63n), 2n ** 63n],
} as const;
export const MAX_TIME_LENGTH = 64;

const inRange = (kind: TimeKind, ns: bigint): Time | undefined =>
  ns >= RANGES[kind][0] && ns < RANGES[kind][1] ? new Time(kind, ns) : undefined;

const fractionOf = (unit: bigint, digits = ""): bigint => (BigInt(digits) * unit) / 10n ** BigInt(digits.length);

/** From RFC 3339 text, or from whole seconds since 1970. */
export function toTimestamp(value: unknown): Time | undefined {
  if (Number.isSafeInteger(value)) return inRange("timestamp", BigInt(value as number) * SECOND);
  if (typeof value !== "string" || value.length > MAX_TIME_LENGTH) return undefined;
  const [, local, fraction, zone] = /^(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)(?:\.(\d+))?(Z|[+-]\d\d:\d\d)$/.exec(value) ?? [];
  const ms = Date.parse(`${local}${zone}`);
  // Date reads 30 February as 2 March.
  if (local === undefined || Number.isNaN(ms) || !new Date(`${local}Z`).toJSON().startsWith(local)) return undefined;
  return inRange("timestamp", BigInt(ms) * MS + fractionOf(SECOND, fraction));
}

/** From text such as `1h30m` or `-1.5s`. */
export function toDuration(value: unknown): Time | undefined {
  if (typeof value !== "string" || value.length > MAX_TIME_LENGTH) return undefined;
  const unsigned = value.replace(/^[-+]/, "");
  let [ns, read] = [0n, 0];
  for (const [part, whole = "", fraction, name] of unsigned.matchAll(/(?=\.?\d)(\d*)(?:\.(\d*))?([nuµμm]?s|m|h)/gy)) {
    const unit = UNITS[name as keyof typeof UNITS];
    ns += BigInt(whole) * unit + fractionOf(unit, fraction);
    read += part.length;
  }
  const complete = unsigned === "0" || (read > 0 && read === unsigned.length);
  return complete ? inRange("duration", value.startsWith("-") ? -ns : ns) : undefined;
}

export function addTimes(a: Time, b: Time): Time | undefined {
  if (a.kind === "timestamp" && b.kind === "timestamp") return undefined;
  return inRange(a.kind === b.kind ? "duration" : "timestamp", a.ns + b.ns);
}

export function subtractTimes(a: Time, b: Time): Time | undefined {
  if (a.kind === "duration" && b.kind === "timestamp") return undefined;
  return inRange(a.kind === b.kind ? "duration" : "timestamp", a.ns - b.ns);
}

const DAY_MS = 86_400_000;

export type Part = {
  readonly ofDate: (date: Date) => number;
  readonly ofDuration?: (ns: bigint) => bigint | undefined;
};

export const TIME_PARTS = new Map<string, Part>([
  ["getFullYear", { ofDate: (date) => date.getUTCFullYear() }],
  ["getMonth", { ofDate: (date) => date.getUTCMonth() }],
  ["getDate", { ofDate: (date) => date.getUTCDate() }],
  ["getDayOfMonth", { ofDate: (date) => date.getUTCDate() - 1 }],
  ["getDayOfWeek", { ofDate: (date) => date.getUTCDay() }],
  ["getDayOfYear", { ofDate: (date) => (date.getTime() - new Date(date).setUTCMonth(0, 1)) / DAY_MS }],
  ["getHours", { ofDate: (date) => date.getUTCHours(), ofDuration: (ns) => ns / HOUR }],
  ["getMinutes", { ofDate: (date) => date.getUTCMinutes(), ofDuration: (ns) => ns / MINUTE }],
  ["getSeconds", { ofDate: (date) => date.getUTCSeconds(), ofDuration: (ns) => ns / SECOND }],
  // For 1.5 s, CEL's definition says 500 and its Go implementation 1500. Either could be meant, so neither is given.
  [
    "getMilliseconds",
    { ofDate: (date) => date.getUTCMilliseconds(), ofDuration: (ns) => (ns / SECOND ? undefined : ns / MS) },
  ],
]);

export function partOf(time: unknown, { ofDate, ofDuration }: Part): number | undefined {
  if (!(time instanceof Time)) return undefined;
  if (time.kind === "duration") {
    const part = ofDuration?.(time.ns);
    return part === undefined ? undefined : Number(part);
  }
  return ofDate(new Date(millisecondsOf(time)));
}

/** Division rounds toward zero, which before 1970 would be the later millisecond. */
export const millisecondsOf = ({ ns }: Time): number => Number(ns / MS) - Number(ns % MS < 0n);
