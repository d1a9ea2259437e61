import { noTasks, openTask } from "@gatehouse/policy/tasks/trees";
import { expect, it } from "vitest";
import { listTasks } from "./list.ts";

it.each([1, 3, 50])("gives each open top task once, newest first, in pages of %i, though clocks differ", (limit) => {
  const tasks = noTasks();
  const expires_at = new Date(1000).toISOString();
  const places = Array.from({ length: 40 }, (_, n) => `${new Date((n * 7) % 11).toISOString()} TK-${n}`);
  for (const [at, task] of places.map((place) => place.split(" "))) {
    openTask(tasks, { task, agent: "a", key: "K", expires_at }, at);
    openTask(tasks, { task: `${task}C`, parent: task, agent: "a", key: "K", expires_at }, at);
  }
  const found = [];
  for (let page = listTasks(tasks, { limit }, undefined, 0); page.length > 0; ) {
    found.push(...page.map(({ id, opened_at }) => `${opened_at} ${id}`));
    page = listTasks(tasks, { limit }, { id: page.at(-1).id, openedAt: page.at(-1).opened_at }, 0);
  }
  expect(found).toEqual(places.toSorted().reverse());
});
