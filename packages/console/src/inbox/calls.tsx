import type { GateView } from "@gatehouse/protocol/api/gates";
import type { TaskView } from "@gatehouse/protocol/api/tasks";
import { useMemo } from "preact/hooks";
import { Claim, Fields } from "../text/values.tsx";
import { StateBadge } from "../ui/badges.tsx";
import { count } from "../ui/format.ts";
import { GateLink } from "../ui/links.tsx";
import { Ago, TimeLeft } from "../ui/time.tsx";
import { CallRows } from "./call-rows.tsx";
import { compare } from "./compare.ts";
import { holdsMask } from "./may-answer.ts";
import { Reveal } from "./reveal.tsx";
import { TaskOfCall } from "./task.tsx";
import type { Selection } from "./use-selection.ts";

/** `onScreen` holds the calls and does not change. `gates` is the same with their live states. */
export function Calls({
  onScreen,
  gates,
  tasks,
  selection,
}: {
  onScreen: GateView[];
  gates: GateView[];
  tasks: TaskView[];
  selection: Selection;
}) {
  const args = useMemo(
    () =>
      compare(
        onScreen.map((gate) => gate.args ?? {}),
        onScreen.flatMap((gate) => gate.masked ?? []),
      ),
    [onScreen],
  );
  const claims = useMemo(() => compare(onScreen.map((gate) => gate.context ?? {})), [onScreen]);
  const [only] = gates.length === 1 ? gates : [];
  const sharedTask = tasks.find(({ id }) => gates.every((gate) => gate.task === id));
  return (
    <>
      {only && <Progress gate={only} />}
      {(only || Object.keys(args.same).length > 0) && (
        <div class="part">
          <h3>{only ? "Arguments" : `The same in all ${count(gates.length, "call")}`}</h3>
          {only?.erased ? (
            <p class="quiet">They were erased.</p>
          ) : (
            <Fields of={args.same} masked={only?.masked ?? []} />
          )}
          {only && holdsMask(only) && <Reveal gate={only} />}
        </div>
      )}
      {sharedTask && (
        <div class="part">
          <TaskOfCall task={sharedTask} />
        </div>
      )}
      <Claim of={claims.same} />
      {!only && (
        <CallRows gates={gates} args={args} claims={claims} tasks={sharedTask ? [] : tasks} selection={selection} />
      )}
    </>
  );
}

const Progress = ({ gate }: { gate: GateView }) => (
  <>
    <div class="card-head standing">
      <StateBadge state={gate.state} />
      <span class="grow quiet">
        {gate.approvers.length} of {gate.demand.approvals} approved
      </span>
      <span class="quiet">{gate.ended_at ? <Ago time={gate.ended_at} /> : <TimeLeft until={gate.expires_at} />}</span>
    </div>
    {gate.earlier_use && (
      <p class="notice tone-warn">
        <span>
          This same call spent the approval of <GateLink id={gate.earlier_use.id} /> <Ago time={gate.earlier_use.at} />,
          so it may have run already.
        </span>
      </p>
    )}
  </>
);
