export const VERBS = ["decide", "wait", "report", "grantable", "guarded", "task", "end"] as const;
export type Verb = (typeof VERBS)[number];

export const agentSubject = (verb: Verb | "batch" | "*", key: string): string => `gate.${verb}.${key}`;
export const AGENT_INBOX_ROOT = "_GATE";
export const agentInbox = (key: string): string => `${AGENT_INBOX_ROOT}.${key}`;

export type ServiceName = "governance" | "decision" | "auditor";
export const serviceInbox = (service: ServiceName): string => `_SERVICE.${service}`;

/** Holds every governance event, one a line. */
export const GOVERNANCE_STREAM = "GOVERNANCE";
export const POLICY_EVENTS_SUBJECT = "governance.events.policy";
export const OTHER_EVENTS_SUBJECT = "governance.events.other";
export const ALL_EVENTS_SUBJECT = "governance.events.*";

/** Holds two messages: the last head and, on a cluster, the last mark that a replica wrote. */
export const HEAD_STREAM = "HEAD";
/** The policy version that a replica must reach before it answers. */
export const HEAD_SUBJECT = "governance.head";
/** A replica writes an empty message here before it trusts a cluster's head. Only a true leader can store it. */
export const HEAD_MARK_SUBJECT = "head.mark";

/** Holds batches of records until the auditor has them in the ledger. */
export const DECISIONS_STREAM = "DECISIONS";
export const RECORDS_SUBJECT = "decisions.records";
/** A replica asks which of its records are in the ledger; the bodies are in `confirmations.ts`. */
export const CONFIRM_SUBJECT = "ask-auditor.confirm";

/** What the other services ask of governance; the bodies are in `governance-requests.ts`. */
export const CLAIMS_SUBJECT = "ask-governance.pass-gates";
export const GATES_REVISION_SUBJECT = "ask-governance.gates-revision";
export const WATCH_GATE_SUBJECT = "ask-governance.watch-gate";
export const OPEN_TASKS_SUBJECT = "ask-governance.open-tasks";
export const END_TASKS_SUBJECT = "ask-governance.end-tasks";
export const FIND_TASKS_SUBJECT = "ask-governance.find-tasks";
/** Governance tells every replica of the tasks that open and end. */
export const TASK_NEWS_SUBJECT = `${serviceInbox("decision")}.tasks`;
export const SNAPSHOT_SUBJECT = "ask-governance.snapshot";
export const VIOLATION_SUBJECT = "ask-governance.violation";
