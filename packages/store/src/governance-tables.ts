import type { Generated } from "kysely";

export type GovernanceTables = {
  "governance.events": {
    position: number;
    type: string;
    at: Date;
    policy_version: number | null;
    /** Search terms, such as `agent:NAME` and `gate:ID`. */
    about: string[];
    digest: string;
    body: string;
  };
  "governance.gate_payloads": { gate_id: string; shown: string; reasons: Generated<string> };
  "governance.task_payloads": { id: string; body: string };
  "governance.webhook_cursors": {
    webhook: string;
    position: number;
    batch_end: number;
    sent: Generated<number>;
    attempts: Generated<number>;
    not_before: Generated<Date>;
  };
};
