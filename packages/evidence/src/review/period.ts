export type Period = { readonly since: string | null; readonly until: string };

const boundsOf = ({ since, until }: Period) =>
  [since === null ? -Infinity : Date.parse(since), Date.parse(until)] as const;

export function within(period: Period): (timeMs: number) => boolean {
  const [sinceMs, untilMs] = boundsOf(period);
  return (timeMs) => timeMs >= sinceMs && timeMs < untilMs;
}

export function overlaps(period: Period, from: string, to: string): boolean {
  const [sinceMs, untilMs] = boundsOf(period);
  return Date.parse(from) < untilMs && Date.parse(to) > sinceMs;
}
