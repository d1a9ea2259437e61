import { evolvePeople, findToken, noPeople } from "@gatehouse/auth/people";
import { expect, it } from "vitest";
import { addFirstAdmin } from "../people/deciders.ts";
import { derive, redeemLink } from "./sessions.ts";

const MINUTE = 60_000;

it("ends a link after ten minutes, and its session after twelve hours", () => {
  const people = noPeople();
  const record = ({ events }) => {
    for (const event of events) evolvePeople(people, event);
  };
  record(addFirstAdmin(people, "personal"));
  record(derive(people, { shown: "personal", token: "link", kind: "link" }, 0));

  const exchange = { shown: "link", token: "session" };
  expect(redeemLink(people, exchange, 10 * MINUTE)).toMatchObject({ refused: "unauthorized" });
  record(redeemLink(people, exchange, 9 * MINUTE));
  expect(findToken(people, "session", 729 * MINUTE - 1)).toMatchObject({ person: "admin" });
  expect(findToken(people, "session", 729 * MINUTE)).toBeUndefined();
});
