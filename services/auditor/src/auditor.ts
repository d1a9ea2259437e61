import type { Readable } from "node:stream";
import type { LedgerHealth } from "@gatehouse/protocol/api/audit";
import type { Ledger } from "./ledger/ledger.ts";
import type { Reading } from "./search/search.ts";

/** How long a request waits for the decisions that were answered before it, while the backlog moves. */
export const MAX_CATCH_UP_MS = 20_000;

/** What the API needs of the running service. */
export type Auditor = {
  readonly ledger: Ledger;
  bundle(): Readable;
  read(): Promise<Reading>;
  catchUp(maxWaitMs: number): Promise<boolean>;
  lag(): Promise<LedgerHealth["lag"]>;
  isWriting(): boolean;
};
