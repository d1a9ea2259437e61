import type { GovernanceEvent } from "@gatehouse/protocol/events";
import type { RefusalCode } from "@gatehouse/service/failure";

export type Refused = { readonly refused: RefusalCode; readonly message: string };

export type Accepted = {
  readonly events: readonly GovernanceEvent[];
  /** What approvers are shown, by gate id. It is stored with the events and is no part of them. */
  readonly shown?: ReadonlyMap<string, string>;
};

/** What a decider gives. It may add its own fields to an accepted outcome. */
export type Outcome<Extra = unknown> = (Accepted & Extra) | Refused;

export const accept = (events: readonly GovernanceEvent[]): Accepted => ({ events });
export const refuse = (refused: RefusalCode, message: string): Refused => ({ refused, message });
