import type { GateView } from "@gatehouse/protocol/api/gates";
import type { TaskView } from "@gatehouse/protocol/api/tasks";
import { visible } from "@gatehouse/protocol/visible";
import type { JsonObject } from "@gatehouse/protocol/wire";
import { Fragment } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { link } from "../shell/route.ts";
import { Text } from "../text/text.tsx";
import { Claim, Fields, MaskNote, Value } from "../text/values.tsx";
import { Badge, StateBadge } from "../ui/badges.tsx";
import { TimeLeft } from "../ui/time.tsx";
import type { Compared } from "./compare.ts";
import { useKeys } from "./keys.ts";
import { holdsMask, whyNotReject } from "./may-answer.ts";
import { Reveal } from "./reveal.tsx";
import { TaskOfCall } from "./task.tsx";
import type { Selection } from "./use-selection.ts";

const MOST_COLUMNS = 4;
const CELL_CHARACTERS = 300;

/** Each of `tasks` is shown under the calls that were made in it. */
type Props = { gates: GateView[]; args: Compared; claims: Compared; tasks: TaskView[]; selection: Selection };

/** Few and short differences are columns. Others are written out in each row. */
const fitsColumns = (parts: Compared[]): boolean =>
  parts.flatMap(({ names }) => names).length <= MOST_COLUMNS &&
  parts.every(({ own }) => own.every((fields) => JSON.stringify(fields).length <= CELL_CHARACTERS));

export function CallRows({ gates, args, claims, tasks, selection }: Props) {
  const body = useRef<HTMLTableSectionElement>(null);
  const inColumns = useMemo(() => args.names.length > 0 && fitsColumns([args, claims]), [args, claims]);

  function move(step: 1 | -1): void {
    const boxes = [...(body.current?.querySelectorAll<HTMLElement>("input:enabled") ?? [])];
    boxes[Math.max(boxes.indexOf(document.activeElement as HTMLElement) + step, 0)]?.focus();
  }
  const pick = () => body.current?.querySelector<HTMLElement>("input:focus")?.click();
  useKeys({ j: () => move(1), k: () => move(-1), x: pick, "*": selection.toggleAll });

  return (
    <table class="table calls">
      <thead>
        <tr>
          <th scope="col" class="pick">
            <label>
              <input type="checkbox" checked={selection.isAll} onChange={selection.toggleAll} />
              <span>Select all</span>
            </label>
          </th>
          {inColumns ? <Headings args={args} claims={claims} /> : <th scope="col">What differs</th>}
          <th scope="col" class="end gate-state">
            Gate
          </th>
        </tr>
      </thead>
      <tbody ref={body}>
        {gates.map((gate, index) => {
          const isChosen = selection.chosen.includes(gate);
          const [own = {}, claimed = {}] = [args.own[index], claims.own[index]];
          const task = tasks.find(({ id }) => id === gate.task);
          return (
            <Fragment key={gate.id}>
              <tr class={isChosen ? "chosen" : undefined}>
                <td class="pick">
                  <label>
                    <input
                      type="checkbox"
                      checked={isChosen}
                      disabled={whyNotReject(gate) !== undefined}
                      onChange={() => selection.toggle(gate.id)}
                    />
                    <span>Select {gate.id}</span>
                  </label>
                </td>
                {inColumns ? (
                  <>
                    <Cells names={args.names} of={own} masked={gate.masked ?? []} />
                    <Cells names={claims.names} of={claimed} isClaim />
                  </>
                ) : (
                  <td>
                    <Fields of={own} masked={gate.masked ?? []} />
                    <Claim of={claimed} />
                  </td>
                )}
                <td class="end gate-state">
                  <State gate={gate} />
                </td>
              </tr>
              {(holdsMask(gate) || task) && (
                <tr class={isChosen ? "chosen reveal-row" : "reveal-row"}>
                  <td class="pick" />
                  <td colSpan={(inColumns ? args.names.length + claims.names.length : 1) + 1}>
                    {holdsMask(gate) && <Reveal gate={gate} />}
                    {task && <TaskOfCall task={task} />}
                  </td>
                </tr>
              )}
            </Fragment>
          );
        })}
      </tbody>
    </table>
  );
}

const Headings = ({ args, claims }: Pick<Props, "args" | "claims">) => (
  <>
    {args.names.map((name) => (
      <th scope="col" class="name">
        <Text of={name} />
      </th>
    ))}
    {claims.names.map((name) => (
      <th scope="col" class="name claimed">
        <Badge>Agent’s claim</Badge>
        <Text of={name} />
      </th>
    ))}
  </>
);

type CellsProps = { names: string[]; of: JsonObject; masked?: string[]; isClaim?: boolean };

const Cells = ({ names, of, masked, isClaim }: CellsProps) => (
  <>
    {names.map((name) => (
      <td class={isClaim ? "claimed" : undefined} data-label={(isClaim ? "Agent’s claim: " : "") + visible(name)}>
        <div>
          {Object.hasOwn(of, name) ? <Value of={of[name]} /> : <span class="quiet">absent</span>}
          {masked && Object.hasOwn(of, name) && <MaskNote of={of[name]} isMasked={masked.includes(name)} />}
        </div>
      </td>
    ))}
  </>
);

/** One line of a fixed width, so that a change of state moves no row. The notes below it never change. */
const State = ({ gate }: { gate: GateView }) => (
  <>
    <a href={link(`gates/${gate.id}`)} title={gate.id}>
      {gate.state !== "pending" ? (
        <StateBadge state={gate.state} />
      ) : gate.approvers.length > 0 ? (
        <Badge tone="info">{`${gate.approvers.length} of ${gate.demand.approvals} approved`}</Badge>
      ) : (
        <TimeLeft until={gate.expires_at} />
      )}
    </a>
    {gate.earlier_use && <Badge tone="warn">May have run</Badge>}
    {gate.erased && <Badge tone="bad">Erased</Badge>}
    {holdsMask(gate) && <Badge>Secret masked</Badge>}
  </>
);
