// A replica asks the auditor which of its records the ledger holds, and so tells it how many there must be.
import * as z from "zod";
import { Range } from "./ledger-entries.ts";

export const ConfirmRequest = z.object({
  run: z.string().regex(/^[a-z0-9]{1,32}$/),
  /** The number of the last record that the stream has acknowledged. */
  last: z.int().min(1).max(1e15),
});
export type ConfirmRequest = z.infer<typeof ConfirmRequest>;

export const Confirmation = z.object({
  /** The run's numbers that are committed. */
  held: z.array(Range),
  /** The ledger has all that could be read of the stream this long ago. Null until the auditor has caught up once. */
  behind_ms: z.number().nullable(),
});
export type Confirmation = z.infer<typeof Confirmation>;
