import type { MarkView, TaskView } from "@gatehouse/protocol/api/tasks";
import { Text } from "../text/text.tsx";
import { Fields } from "../text/values.tsx";
import { Badge } from "../ui/badges.tsx";
import { count, words } from "../ui/format.ts";
import { Ago } from "../ui/time.tsx";

/** The task that a call was made in: whom it is for, and what it has read. */
export function TaskOfCall({ task }: { task: TaskView }) {
  const name = task.tree[0]?.name;
  return (
    <div class="task">
      <h3>
        Its task: {name && `${name}, `}
        <code>{task.id}</code>
      </h3>
      {task.vars && <Fields of={task.vars} />}
      {task.vars_erased && <p class="quiet">Its vars were erased.</p>}
      {task.marks.length === 0 && <p class="quiet">It has no marks.</p>}
      {task.marks.map((mark) => (
        <Mark key={mark.mark} of={mark} isOwn={mark.task === task.id} />
      ))}
      {(task.tree.length > 1 || task.only) && (
        <details>
          <summary>Its tree, {count(task.tree.length + task.left_out, "task")}</summary>
          <Branch task={task} parent={undefined} />
          {task.left_out > 0 && <p class="quiet">And {task.left_out} more.</p>}
        </details>
      )}
    </div>
  );
}

const Mark = ({ of, isOwn }: { of: MarkView; isOwn: boolean }) => (
  <div class="task-mark">
    <p>
      <Badge tone="warn">{of.mark}</Badge> Set by <code>{of.action}</code> <Ago time={of.at} />
      {!isOwn && <span class="quiet">, in {of.task}</span>}
    </p>
    {of.erased ? (
      <p class="quiet">Its arguments were erased.</p>
    ) : (
      <Fields of={of.args ?? {}} masked={of.masked ?? []} />
    )}
  </div>
);

function Branch({ task, parent }: { task: TaskView; parent: string | undefined }) {
  const nodes = task.tree.filter((node) => node.parent === parent);
  return nodes.length === 0 ? null : (
    <ul>
      {nodes.map(({ id, cause, only }) => (
        <li key={id}>
          <Text of={id} /> {id === task.id && <Badge tone="info">This one</Badge>}
          {cause && <Badge>Ended: {words(cause)}</Badge>}
          {only && <Fields of={{ only }} />}
          <Branch task={task} parent={id} />
        </li>
      ))}
    </ul>
  );
}
