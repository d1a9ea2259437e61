import type { GateView } from "@gatehouse/protocol/api/gates";
import { Check, X } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../api/request.ts";
import { useTask } from "../api/use-task.ts";
import { count } from "../ui/format.ts";
import { Dialog, Field } from "../ui/forms.tsx";
import { Problem } from "../ui/states.tsx";
import { useKeys } from "./keys.ts";
import { isUnrevealed, whyNotApprove } from "./may-answer.ts";
import type { Selection } from "./use-selection.ts";

/** The second half of a double click or tap must not land on a call that the first half opened. */
const ARMING_MS = 500;

type Props = { gates: GateView[]; selection: Selection; refresh(): Promise<void> };

/** It stands below the calls, so that the way to it leads past all of them. */
export function Answer({ gates, selection, refresh }: Props) {
  const { chosen } = selection;
  const approvable = chosen.filter((gate) => whyNotApprove(gate) === undefined);
  const [armed, setArmed] = useState(false);
  const [rejecting, setRejecting] = useState<GateView[]>();
  const approveButton = useRef<HTMLButtonElement>(null);
  const approving = useTask();
  useEffect(() => {
    const timer = setTimeout(() => setArmed(true), ARMING_MS);
    return () => clearTimeout(timer);
  }, []);

  async function send(answer: "approve" | "reject", answered: GateView[], reason?: string): Promise<void> {
    try {
      await api(`gates/${answer}`, { body: { ids: answered.map((gate) => gate.id), reason } });
      selection.clear();
    } finally {
      await refresh().catch(() => {});
    }
  }

  const isIdle = armed && !approving.busy;
  const startRejecting = () => isIdle && chosen.length > 0 && setRejecting(chosen);
  useKeys({ a: () => approveButton.current?.focus(), r: startRejecting });

  const amount = (some: GateView[]) => (gates.length > 1 && some.length > 0 ? ` ${some.length}` : "");
  return (
    <footer class="answer">
      <div class="row">
        <p class="grow quiet" role="status">
          {hint(gates, chosen)}
        </p>
        <button type="button" disabled={!isIdle || chosen.length === 0} onClick={startRejecting}>
          <X size={15} />
          Reject{amount(chosen)}
        </button>
        <button
          type="button"
          class="primary"
          ref={approveButton}
          disabled={!isIdle || approvable.length === 0}
          onClick={() => approving.run(() => send("approve", approvable))}
        >
          <Check size={15} />
          Approve{amount(approvable)}
        </button>
      </div>
      <Problem message={approving.error} />
      <Keys several={gates.length > 1} />
      {rejecting && (
        <Dialog
          title={`Reject ${count(rejecting.length, "call")}`}
          confirm="Reject"
          danger
          onConfirm={({ reason }) => send("reject", rejecting, reason)}
          onClose={() => setRejecting(undefined)}
        >
          <p class="quiet">The same call is denied until its gate’s time is up.</p>
          <Field label="Reason, which the agent is told" name="reason" maxLength={2000} spellcheck />
        </Dialog>
      )}
    </footer>
  );
}

function hint(gates: GateView[], chosen: GateView[]): string | undefined {
  const reasons = gates.map(whyNotApprove);
  if (reasons.includes(undefined)) {
    if (chosen.length === 0) return "Select the calls to answer.";
    const unrevealed = chosen.filter(isUnrevealed).length;
    if (unrevealed === 0) return "An approval lets one exact call run once.";
    return `You would approve masked text that you have not revealed${gates.length > 1 ? `, in ${count(unrevealed, "call")}` : ""}.`;
  }
  return gates.length > 1 && gates.every(({ state }) => state !== "pending")
    ? "None of these calls waits."
    : reasons.findLast(Boolean);
}

const Keys = ({ several }: { several: boolean }) => (
  <p class="keys">
    {several && (
      <>
        <span>
          <kbd>j</kbd> <kbd>k</kbd> move
        </span>
        <span>
          <kbd>x</kbd> select
        </span>
        <span>
          <kbd>*</kbd> all
        </span>
      </>
    )}
    <span>
      <kbd>a</kbd> <kbd>Enter</kbd> approve
    </span>
    <span>
      <kbd>r</kbd> reject
    </span>
    <span>
      <kbd>u</kbd> show new
    </span>
  </p>
);
