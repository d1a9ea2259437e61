import * as z from "zod";
import { Name, Time } from "../names.ts";
import { Violation } from "../violations.ts";
import { event } from "./event.ts";

export const Restore = z.object({
  /** By `gatehouse restore` from a backup, by copying back a home, or with the database's own tools. */
  source: z.enum(["backup", "copied_home", "database"]),
  /** When the backup was made, if that is known. */
  backup_at: Time.optional(),
});
export type Restore = z.infer<typeof Restore>;

export const DeploymentEvent = z.discriminatedUnion("type", [
  event("ViolationRecorded", Violation.shape),
  /** The history before this may lack events that once followed it. The same commit freezes every agent. */
  event("DeploymentRestored", Restore.shape),
  /** Whoever holds the deployment's keys made this person an admin, and took their new token. */
  event("AdminRecovered", { name: Name }),
  /** People are told that this agent's verdicts will be enforced from `until` on. */
  event("ObservingRunningOut", { agent: Name, until: Time }),
  /** From here on replicas may judge with this version of the evaluator. A history that starts without one had version 1. */
  event("EvaluatorAdopted", { evaluator: z.int().positive() }),
]);
