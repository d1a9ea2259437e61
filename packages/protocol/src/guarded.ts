// The verb `guarded`. An enforcement point that sees a disk asks which of the files that a search would reach are
// closed by a rule. It is no verdict, and is not recorded.
import * as z from "zod";
import { MAX_GUARDED_PATHS } from "./limits.ts";
import { Action, TaskId } from "./names.ts";

export const GuardedRequest = z.strictObject({
  action: Action,
  paths: z.array(z.string().max(8192)).max(MAX_GUARDED_PATHS),
  /** Leaves out the rules that only ask for a person. */
  bans_only: z.boolean().optional(),
  task: TaskId.optional(),
});
export type GuardedRequest = z.infer<typeof GuardedRequest>;

/** `globs` are those of the rules that were tried. With them, a caller picks what is worth asking about from many files. */
export type GuardedReply = { paths: string[]; globs: string[] };
