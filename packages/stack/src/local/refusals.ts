import { NO_ANSWER, whyNotReady } from "../readiness.ts";
import type { ServiceProgram } from "./services.ts";

/**
 * A service whose reason for not being ready points to the manual stays that way until a person acts, and the person
 * needs a running stack to act on. So such a service counts as started. While governance is in that state, the other
 * services may have no policy to get ready with, so they count as started as soon as they answer at all.
 */
export function readyOrRefusing(programs: ServiceProgram[], say: (line: string) => void): ServiceProgram[] {
  let governanceRefuses = false;
  return programs.map((program) => ({
    ...program,
    async isReady() {
      const reason = await whyNotReady(program.url);
      if (reason === undefined) return true;
      if (!reason.includes(" docs/")) return governanceRefuses && !reason.startsWith(NO_ANSWER);
      governanceRefuses ||= program.name === "governance";
      say(`${program.label} needs you: ${reason}`);
      return true;
    },
  }));
}
