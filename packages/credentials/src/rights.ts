// Allow lists only, and no `resp`: with it, a user may publish to whatever reply subject a sender names.
import {
  AGENT_INBOX_ROOT,
  agentInbox,
  agentSubject,
  CONFIRM_SUBJECT,
  DECISIONS_STREAM,
  GOVERNANCE_STREAM,
  HEAD_MARK_SUBJECT,
  HEAD_STREAM,
  RECORDS_SUBJECT,
  type ServiceName,
  serviceInbox,
  VIOLATION_SUBJECT,
} from "@gatehouse/protocol/subjects";

export type Rights = { readonly pub: { allow: string[] }; readonly sub: { allow: string[] } };
export type ServiceUser = ServiceName | "door";

const ASK_GOVERNANCE = "ask-governance.*";
const READ_RECORDS = `$JS.API.STREAM.MSG.GET.${DECISIONS_STREAM}`;

const allow = (pub: string[], sub: string[]): Rights => ({ pub: { allow: pub }, sub: { allow: sub } });
const inboxOf = (service: ServiceName): string => `${serviceInbox(service)}.>`;

const manage = (stream: string): string[] =>
  ["CREATE", "UPDATE", "INFO"].map((verb) => `$JS.API.STREAM.${verb}.${stream}`);

const consume = (stream: string): string[] => [
  `$JS.API.STREAM.INFO.${stream}`,
  `$JS.API.CONSUMER.CREATE.${stream}.>`,
  `$JS.API.CONSUMER.INFO.${stream}.*`,
  `$JS.API.CONSUMER.MSG.NEXT.${stream}.*`,
  `$JS.API.CONSUMER.DELETE.${stream}.*`,
];

const readGovernance = ["$JS.API.INFO", `$JS.API.STREAM.MSG.GET.${GOVERNANCE_STREAM}`, ...consume(GOVERNANCE_STREAM)];

const readHead = [`$JS.API.STREAM.INFO.${HEAD_STREAM}`, `$JS.API.STREAM.MSG.GET.${HEAD_STREAM}`];

export const SERVICE_RIGHTS: Readonly<Record<ServiceUser, Rights>> = {
  governance: allow(
    [
      ...new Set([
        ...[GOVERNANCE_STREAM, HEAD_STREAM, DECISIONS_STREAM].flatMap(manage),
        // Postgres holds all that these two do, so governance replaces one that is damaged.
        ...[GOVERNANCE_STREAM, HEAD_STREAM].map((stream) => `$JS.API.STREAM.DELETE.${stream}`),
        ...readGovernance,
        ...readHead,
      ]),
      "governance.>",
      inboxOf("decision"),
      inboxOf("auditor"),
    ],
    [ASK_GOVERNANCE, inboxOf("governance")],
  ),
  decision: allow(
    [...readGovernance, ...readHead, HEAD_MARK_SUBJECT, RECORDS_SUBJECT, READ_RECORDS, ASK_GOVERNANCE, CONFIRM_SUBJECT],
    [inboxOf("decision")],
  ),
  door: allow([`${AGENT_INBOX_ROOT}.>`], [agentSubject("*", "*")]),
  auditor: allow(
    [
      ...readGovernance,
      ...consume(DECISIONS_STREAM),
      READ_RECORDS,
      `$JS.API.STREAM.PURGE.${DECISIONS_STREAM}`,
      VIOLATION_SUBJECT,
      inboxOf("decision"),
    ],
    [CONFIRM_SUBJECT, inboxOf("auditor")],
  ),
};

/** The broker fills in the user's public key. A name would not do: one called `*` could read every inbox. */
const OWN_KEY = "{{subject()}}";
export const AGENT_RIGHTS = allow([agentSubject("*", OWN_KEY)], [`${agentInbox(OWN_KEY)}.>`]);
