import type { EntryView, Found } from "@gatehouse/protocol/api/audit";
import { useApi } from "../api/use-load.ts";
import { ProofButton } from "../ledger/proof.tsx";
import { link, type Route } from "../shell/route.ts";
import { Text } from "../text/text.tsx";
import { Claim, Fields } from "../text/values.tsx";
import { TierBadge, UndoBadge } from "../ui/badges.tsx";
import { number, words } from "../ui/format.ts";
import { BackLink, Card, Facts, Page } from "../ui/layout.tsx";
import { AgentLink, EntryLink, GateLink } from "../ui/links.tsx";
import { Await } from "../ui/states.tsx";
import { Moment } from "../ui/time.tsx";
import { KindBadge } from "./search.tsx";
import { summaryOf, violationOf } from "./summary.ts";

type Decision = Extract<EntryView, { kind: "decision" }>;

const titleOf = (entry: Found) =>
  entry.kind === "decision" && entry.action ? <code>{entry.action}</code> : summaryOf(entry);

export function EntryPage({ query: { ref } }: Route) {
  const found = useApi<EntryView>("audit/entry", { ref });
  const entry = found.data;
  return (
    <Page
      title={entry ? titleOf(entry) : "Ledger entry"}
      back={<BackLink href={link("activity")} label="Activity" />}
      about={
        entry && (
          <div class="row">
            <KindBadge entry={entry} />
            {entry.kind === "decision" && <TierBadge tier={entry.tier} />}
            {entry.kind === "decision" && <UndoBadge reversible={entry.reversible} />}
            <Moment time={entry.at} />
          </div>
        )
      }
      tools={entry && <ProofButton entry={entry} />}
    >
      <Await of={found}>
        {(entry) => (
          <div class="pair pair-aside">
            <div class="stack wide">
              {entry.kind === "decision" ? <Call decision={entry} /> : <OtherEntry entry={entry} />}
              {entry.related.length > 0 && <Related entries={entry.related} />}
            </div>
            <Card>
              <div class="part">
                <Facts
                  of={{
                    Agent: entry.agent !== undefined && <AgentLink name={entry.agent} />,
                    ...(entry.kind === "decision" && decisionFacts(entry)),
                    "Audit reference": <code>{entry.audit_ref}</code>,
                    "Index in the ledger": number(entry.index),
                  }}
                />
              </div>
            </Card>
          </div>
        )}
      </Await>
    </Page>
  );
}

const decisionFacts = (decision: Decision) => ({
  Why: words(decision.code),
  Rule: <code>{decision.matched_rule}</code>,
  "Policy version": decision.policy_version,
  Gate: decision.human_gate_id && <GateLink id={decision.human_gate_id} />,
  "Approved by": decision.approvers.join(", "),
});

const Call = ({ decision: { reason, args = {}, context, masked, erased, payload } }: { decision: Decision }) => (
  <Card>
    <div class="part">
      <h2 class="label">Reason</h2>
      <p>
        <Text of={reason} />
      </p>
    </div>
    <div class="part">
      <h2 class="label">Arguments</h2>
      {erased || payload === null ? (
        <p class="quiet">{erased ? "They were erased." : "They were not kept."}</p>
      ) : (
        <Fields of={args} masked={masked ?? []} />
      )}
    </div>
    <Claim of={context} />
  </Card>
);

function OtherEntry({ entry }: { entry: EntryView }) {
  const { v, kind, index, audit_ref, at, approvers, related, ...fields } = entry;
  const { attempt, key, detail } = violationOf(entry) ?? {};
  return (
    <Card title="Contents">
      <div class="part">
        <Fields of={attempt ? { attempt, key, detail } : fields} />
      </div>
    </Card>
  );
}

const Related = ({ entries }: { entries: Found[] }) => (
  <Card title="Its gate and its outcome">
    <ol class="timeline">
      {entries.map((entry) => (
        <li key={entry.index}>
          <div class="row">
            <span class="grow">
              <EntryLink to={entry.audit_ref}>{summaryOf(entry)}</EntryLink>
            </span>
            <span class="quiet">
              <Moment time={entry.at} />
            </span>
          </div>
          {"reason" in entry && entry.reason && (
            <p class="quiet">
              <Text of={entry.reason} />
            </p>
          )}
        </li>
      ))}
    </ol>
  </Card>
);
