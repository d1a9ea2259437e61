import { expect, it } from "vitest";
import { countAttempt, detailToRecord } from "./allowance.ts";

/** The details that are recorded of one attempt a minute, for three days. */
function recorded(revoked) {
  let attempts;
  return Array.from({ length: 3 * 24 * 60 }, (_, minute) => {
    attempts = countAttempt(attempts, revoked, minute * 60_000);
    return detailToRecord(attempts, "GET /v1/me");
  }).filter(Boolean);
}

it("records a revoked key's flood ever more rarely, with its count", () => {
  expect(recorded(true)).toHaveLength(27);
  expect(recorded(true).at(-1)).toMatch(/^GET \/v1\/me \(attempt 2560 since 1970.*5120\)$/);
});

it("counts the attempts of a key in use afresh each day", () => {
  expect(recorded(false)).toHaveLength(3 * 26);
});
