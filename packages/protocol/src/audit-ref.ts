/**
 * A record's place: the start of a replica (`run`) and its dense number there, from 1. It ends with the agent's name,
 * so that any replica can tell whose it is.
 */
export const recordRef = (run: string, number: number, agent: string | null): string =>
  agent === null ? `audit://${run}/${number}` : `audit://${run}/${number}/${agent}`;

/** Events are numbered by position, in a run of their own. */
export const EVENTS_RUN = "governance";
export const eventRef = (position: number): string => recordRef(EVENTS_RUN, position, null);

const REF = /^audit:\/\/([a-z0-9]{1,32})\/([1-9]\d{0,14})(?:\/([\w.:@+-]{1,128}))?$/;

export function parseRef(ref: string): { run: string; number: number; agent: string | null } | undefined {
  const parts = REF.exec(ref);
  return parts === null ? undefined : { run: parts[1] as string, number: Number(parts[2]), agent: parts[3] ?? null };
}
