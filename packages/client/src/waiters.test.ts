import { getEventListeners } from "node:events";
import fc from "fast-check";
import { expect, it } from "vitest";
import { createWaiters } from "./waiters.ts";

function add(waiters, ms, signal?) {
  let id: number;
  const keep = (given) => {
    id = given;
  };
  const reply = waiters.add(keep, ms, signal);
  return { id, reply };
}

it("times each request out by its own deadline, whatever their order", async () => {
  const waiters = createWaiters();
  const ended = [];
  const end = (name, ms) => add(waiters, ms).reply.catch(({ code }) => ended.push(`${name} ${code}`));
  const never = add(waiters, Infinity);
  await Promise.all([end("late", 200), end("early", 1)]);
  expect(ended).toEqual(["early timeout", "late timeout"]);
  expect(waiters.take(never.id)).toBeDefined();
});

it("forgets an aborted request, and leaves no listener on a signal", async () => {
  const waiters = createWaiters();
  const controller = new AbortController();
  waiters.take(add(waiters, 1000, controller.signal).id);
  expect(getEventListeners(controller.signal, "abort")).toEqual([]);

  const { id, reply } = add(waiters, 1000, controller.signal);
  controller.abort();
  await expect(reply).rejects.toMatchObject({ code: "aborted" });
  expect(waiters.take(id)).toBeUndefined();
});

it("gives an answer only to the request with its number, and only once", () => {
  const steps = fc.array(fc.option(fc.nat(80), { freq: 2 }), { maxLength: 200, size: "max" });
  fc.assert(
    fc.property(steps, (answers) => {
      const waiters = createWaiters();
      const [given, open] = [new Set(), new Set()];
      for (const answer of answers) {
        if (answer !== null) {
          expect(waiters.take(answer)?.id).toBe(open.delete(answer) ? answer : undefined);
          continue;
        }
        const { id } = add(waiters, Infinity);
        expect(given).not.toContain(id);
        given.add(id);
        open.add(id);
      }
      for (const id of open) expect(waiters.take(id)?.id).toBe(id);
    }),
  );
});
