import { describeRule } from "@gatehouse/policy/describe";
import type { MarkView, TaskNode, TaskView } from "@gatehouse/protocol/api/tasks";

const CAUSES = {
  agent: "ended by its agent",
  token: "ended by the holder of a task's token",
  person: "ended by a person",
  expired: "expired",
  key_revoked: "ended, as its key was revoked",
  erased: "ended, as its vars were erased",
  restored: "ended by a restore",
};

function lifeOf({ cause, ended_by, ended_at, expires_at }: TaskNode): string {
  if (cause === undefined) return `open until ${expires_at}`;
  return `${cause === "person" ? `ended by ${ended_by}` : CAUSES[cause]} at ${ended_at ?? expires_at}`;
}

function branch(view: TaskView, parent: string | undefined, indent: string): string[] {
  return view.tree
    .filter((node) => node.parent === parent)
    .flatMap((node) => [
      `${indent}${node.id}${node.id === view.id && view.tree.length > 1 ? " (this one)" : ""}: ${lifeOf(node)}`,
      ...(node.only?.length === 0 ? [`${indent}  only: nothing`] : []),
      ...(node.only ?? []).map((rule) => `${indent}  only: ${describeRule(rule)}`),
      ...branch(view, node.id, `${indent}  `),
    ]);
}

const describeMark = ({ mark, action, task, at, args = {}, masked, erased }: MarkView): string[] => [
  `  ${mark}: set by ${action} in ${task} at ${at}`,
  `    ${erased ? "The arguments were erased." : `${masked?.length ? "(masked) " : ""}${JSON.stringify(args)}`}`,
];

export function describeTask(view: TaskView): string[] {
  const { id, agent, vars, vars_erased, marks, tree, left_out } = view;
  const name = tree[0]?.name;
  return [
    `Task ${id} of ${agent}${name === undefined ? "" : `, ${view.parent ? "under the one " : ""}named ${name}`}`,
    `Vars: ${vars_erased ? "erased" : vars === undefined ? "none" : JSON.stringify(vars)}`,
    marks.length === 0 ? "Marks: none" : "Marks:",
    ...marks.flatMap(describeMark),
    "Tree:",
    ...branch(view, undefined, "  "),
    ...(left_out > 0 ? [`  and ${left_out} more`] : []),
  ];
}
