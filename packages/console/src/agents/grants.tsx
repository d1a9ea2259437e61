import type { AgentView } from "@gatehouse/protocol/api/agents";
import type { EffectiveRule, Granted, Revoked } from "@gatehouse/protocol/api/policy";
import type { List } from "@gatehouse/protocol/policy";
import { KeyRound, Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import { can } from "../api/session.ts";
import { Text } from "../text/text.tsx";
import { Badge, type Tone } from "../ui/badges.tsx";
import { Choice, Dialog, type Entered, Field } from "../ui/forms.tsx";
import { Card } from "../ui/layout.tsx";
import { Empty } from "../ui/states.tsx";
import { Table } from "../ui/table.tsx";
import { useFiltered } from "../ui/use-filtered.tsx";
import { changePolicy } from "./change.ts";
import { ReasonField } from "./freeze.tsx";

const TONES: Record<List, Tone> = { allow: "good", escalate: "warn", review: "warn", deny: "bad" };
const LISTS = {
  allow: "allow: it may",
  escalate: "escalate: it may, once a person approves",
  deny: "deny: it may never",
};
const MOST_NOTES = 5;

const patternOf = ({ rule }: EffectiveRule): string => (typeof rule === "string" ? rule : rule.action);
const sourceOf = ({ role }: EffectiveRule): string => (role === null ? "its own rule" : `role ${role}`);

export function Grants({ agent: { agent, effective_rules }, onChange }: { agent: AgentView; onChange(): void }) {
  const [dialog, setDialog] = useState<"grant" | EffectiveRule>();
  const [notes, setNotes] = useState<string[]>([]);
  const rules = useFiltered(effective_rules, "Filter rules", (rule) => `${rule.list} ${rule.text} ${sourceOf(rule)}`);
  const close = () => setDialog(undefined);

  async function grant({ until, ...entered }: Entered): Promise<void> {
    const body = { agent, ...entered, until: until && new Date(until).toISOString() };
    setNotes((await changePolicy<Granted>("grant", body)).warnings);
    onChange();
  }

  async function revoke(rule: EffectiveRule, reason: string | undefined): Promise<void> {
    const pattern = patternOf(rule);
    const { remaining } = await changePolicy<Revoked>("revoke", { agent, pattern, list: rule.list, reason });
    setNotes(remaining.map((left) => `${pattern} is still under ${left.list} ${left.text}, from ${sourceOf(left)}.`));
    onChange();
  }

  const revokeButton = (rule: EffectiveRule) =>
    rule.role === null && (
      <button
        type="button"
        class="small"
        aria-label={`Revoke ${rule.list} ${patternOf(rule)}`}
        onClick={() => setDialog(rule)}
      >
        Revoke
      </button>
    );

  return (
    <Card
      title="Effective grants"
      tools={
        <>
          {rules.searchBox}
          {can("changePolicy") && (
            <button type="button" class="primary" onClick={() => setDialog("grant")}>
              <Plus size={15} />
              Grant
            </button>
          )}
        </>
      }
    >
      {notes.slice(0, MOST_NOTES).map((note) => (
        <p class="notice tone-warn" role="alert">
          <Text of={note} />
        </p>
      ))}
      <Table
        rows={rules.shown}
        end={["Change"]}
        empty={
          <Empty icon={KeyRound} title={effective_rules.length > 0 ? "No rule matches" : "No grants"}>
            What no grant allows is denied.
          </Empty>
        }
        columns={{
          List: ({ list, expired }) => (
            <Badge tone={expired ? "plain" : TONES[list]}>{expired ? `${list}, expired` : list}</Badge>
          ),
          Rule: ({ text }) => (
            <code>
              <Text of={text} />
            </code>
          ),
          From: sourceOf,
          ...(can("changePolicy") && { Change: revokeButton }),
        }}
      />
      {rules.more}
      {dialog === "grant" && (
        <Dialog title={`Add a rule to ${agent}`} confirm="Add rule" onConfirm={grant} onClose={close}>
          <Field label="Action or pattern" name="pattern" placeholder="read:docs or pay:*" required />
          <Choice label="List" name="list" of={LISTS} />
          <Field label="Until, in your time zone (optional)" name="until" type="datetime-local" />
          <ReasonField />
        </Dialog>
      )}
      {typeof dialog === "object" && (
        <Dialog
          title={`Revoke ${patternOf(dialog)}`}
          confirm="Revoke"
          danger
          onConfirm={({ reason }) => revoke(dialog, reason)}
          onClose={close}
        >
          <p class="quiet">
            This removes every {dialog.list} rule of {agent}’s own with that pattern.
            {dialog.list === "deny" && " Lifting a ban lets the agent do more."}
          </p>
          <ReasonField />
        </Dialog>
      )}
    </Card>
  );
}
