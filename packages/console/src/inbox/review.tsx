import { whyAPerson } from "@gatehouse/protocol/api/gate-words";
import type { GateView } from "@gatehouse/protocol/api/gates";
import type { TaskView } from "@gatehouse/protocol/api/tasks";
import { CheckCheck, RefreshCw } from "lucide-preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { api } from "../api/request.ts";
import { useLoad } from "../api/use-load.ts";
import { useTask } from "../api/use-task.ts";
import { Text } from "../text/text.tsx";
import { TierBadge, UndoBadge } from "../ui/badges.tsx";
import { approvalsFrom, distinct } from "../ui/format.ts";
import { BackLink, Facts } from "../ui/layout.tsx";
import { AgentLink, GateLink } from "../ui/links.tsx";
import { Await, Empty, Problem } from "../ui/states.tsx";
import { Answer } from "./answer.tsx";
import { Calls } from "./calls.tsx";
import { useKeys } from "./keys.ts";
import { RecentDecisions } from "./recent.tsx";
import { type Like, loadPending, useStates } from "./use-gates.ts";
import { useSelection } from "./use-selection.ts";

export function GroupReview({ back, ...like }: Like & { back: string }) {
  const first = useLoad(like, () => loadPending(like));
  return <Await of={first}>{(gates) => <Review like={like} first={gates} back={back} />}</Await>;
}

export function Review({ like, first, back }: { like: Like; first: GateView[]; back: string }) {
  const [onScreen, setOnScreen] = useState(first);
  const [round, setRound] = useState(0);
  const { gates, unseen, refresh } = useStates(like, onScreen);
  const loading = useTask();

  function showUnseen(): void {
    if (unseen === 0 || loading.busy) return;
    void loading.run(async () => {
      const pending = onScreen.filter((_, index) => gates[index]?.state === "pending");
      setOnScreen([...pending, ...(await loadPending(like, onScreen))]);
      setRound(round + 1);
    });
  }
  useKeys({ u: showUnseen });

  const [only] = gates.length === 1 ? gates : [];
  return (
    <article class="review">
      <header class="review-head">
        <BackLink href={back} label="Inbox" />
        <h2>
          <code>{like.action}</code>
        </h2>
        {/* It keeps its room while hidden, so that an arrival moves nothing. */}
        <button type="button" class={unseen > 0 ? "small unseen" : "small unseen unseen-none"} onClick={showUnseen}>
          <RefreshCw size={13} />
          Show {unseen} more
        </button>
        <div class="row">
          <span>
            Asked by <AgentLink name={like.agent} />
          </span>
          {onScreen.length > 0 && <TierBadge tier={Math.max(...onScreen.map((gate) => gate.tier))} />}
          {onScreen.length > 0 && <UndoBadge reversible={onScreen.every((gate) => gate.reversible)} />}
        </div>
      </header>
      <div class="review-calls">
        <Problem message={loading.error} />
        {gates.length === 0 ? (
          <Empty icon={CheckCheck} title="These calls were answered or have ended" />
        ) : (
          <DecisionWithTasks key={round} onScreen={onScreen} gates={gates} refresh={refresh} />
        )}
      </div>
      <aside class="review-aside" aria-label="About these calls">
        <Facts
          of={{
            Rule:
              gates.length > 0 && distinct(gates.map((gate) => gate.matched_rule)).map((rule) => <code>{rule}</code>),
            "Why a person": distinct(gates.map(whyAPerson)).join(" "),
            "Standing approval": only?.covered_by,
            Needs: distinct(
              gates.map(
                ({ demand }) =>
                  approvalsFrom(demand.approvals, demand.groups) +
                  (demand.owner ? `, with the owner, ${demand.owner}` : ""),
              ),
            ).join("; "),
            "Approved by": only?.approvers.join(", "),
            ...Object.fromEntries(
              (only?.approval_reasons ?? []).map(({ approver, reason }) => [
                `${approver}’s reason`,
                <Text of={reason} />,
              ]),
            ),
            "Revealed to": only?.revealed_to?.join(", "),
            "Rejected by": only?.rejected_by,
            Reason: only?.rejection && <Text of={only.rejection} />,
            Gate: only && <GateLink id={only.id} />,
          }}
        />
        <RecentDecisions agent={like.agent} />
      </aside>
    </article>
  );
}

type DecisionProps = { onScreen: GateView[]; gates: GateView[]; refresh(): Promise<void> };

/** The calls wait for their tasks, so that nobody approves before the marks are shown, and no row moves when they are. */
function DecisionWithTasks(props: DecisionProps) {
  const ids = distinct(props.onScreen.flatMap(({ task }) => task ?? []));
  const tasks = useLoad(ids, (signal) => Promise.all(ids.map((id) => api<TaskView>(`tasks/${id}`, { signal }))));
  if (ids.length === 0) return <Decision {...props} tasks={[]} />;
  return <Await of={tasks}>{(loaded) => <Decision {...props} tasks={loaded} />}</Await>;
}

function Decision({ onScreen, gates, refresh, tasks }: DecisionProps & { tasks: TaskView[] }) {
  const selection = useSelection(gates);
  useLayoutEffect(() => void scrollTo(0, 0), []);
  return (
    <section class="card" aria-label="Calls">
      <Calls onScreen={onScreen} gates={gates} tasks={tasks} selection={selection} />
      <Answer gates={gates} selection={selection} refresh={refresh} />
    </section>
  );
}
