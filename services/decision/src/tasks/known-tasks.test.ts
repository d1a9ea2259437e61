import { expect, it } from "vitest";
import { createKnownTasks } from "./known-tasks.ts";

const record = (id, asOf) => ({ id, agent: "a", path: [id], tree: id, only: [], expiresAtMs: 1, marks: [], asOf });
function knowing(...ids) {
  const tasks = createKnownTasks(async () => undefined);
  tasks.hear({ opened: ids.map((id) => record(id, 1)) });
  return tasks;
}

it("drops only the task that ended, however often it is told", () => {
  const tasks = knowing("a", "b");
  for (let told = 0; told < 2; told++) tasks.hear({ previous: 0, position: 5, ended: ["a"] });
  tasks.reach(5);
  expect([tasks.cached("a"), tasks.cached("b")?.id]).toEqual([null, "b"]);
});

it("forgets every task when the news or the head shows that it has missed an end", () => {
  const [byNews, byHead] = [knowing("a", "b"), knowing("a")];
  byNews.hear({ previous: 5, position: 6, ended: ["b"] });
  byHead.reach(5);
  expect([byNews.cached("a"), byHead.cached("a")]).toEqual([undefined, undefined]);
});

it("does not keep a task that was read before an end that it has passed", async () => {
  const tasks = createKnownTasks(async (id) => record(id, 4));
  tasks.reach(5);
  expect([(await tasks.find("a")).id, tasks.cached("a")]).toEqual(["a", undefined]);
});
