import type { GovernanceEvent, Widenings } from "@gatehouse/protocol/events";
import type { RefusalCode } from "@gatehouse/service/failure";
import type { SealedArguments } from "./gates/seal.ts";

export type Refused = { readonly refused: RefusalCode; readonly message: string };

export type GivenReason = { readonly answer: "approve" | "reject"; readonly approver: string; readonly reason: string };

/** An event before it is stored. `widens` goes into its envelope. */
export type NewEvent = GovernanceEvent & { readonly widens?: Widenings };

export type Accepted = {
  readonly events: readonly NewEvent[];
  /** From an apply: what its plan found to widen, so that a large one is not classified twice. */
  readonly planned?: Widenings;
  /** The masked payloads of new gates, by id. They and the fields below are stored beside the events, to be erasable. */
  readonly payloads?: ReadonlyMap<string, string>;
  /** The rows of `governance.task_payloads`, by id. */
  readonly taskPayloads?: ReadonlyMap<string, string>;
  readonly sealed?: readonly SealedArguments[];
  readonly reason?: { readonly gates: readonly string[]; readonly given: GivenReason } | undefined;
};

/** What a decider gives. It may add its own fields to an accepted outcome. */
export type Outcome<Extra = unknown> = (Accepted & Extra) | Refused;

export const accept = (events: readonly GovernanceEvent[]): Accepted => ({ events });
export const refuse = (refused: RefusalCode, message: string): Refused => ({ refused, message });
