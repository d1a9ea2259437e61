// Checks that each payload is the one that its entry names, or that an erasure entry accounts for its absence.

import { type Line, payloadDigestOf, refOf } from "@gatehouse/ledger/line";
import { digest } from "@gatehouse/protocol/digest";
import { sparse } from "../sparse.ts";
import type { Problems } from "./problems.ts";

const [MISSING, ERASED] = [1, 2];

export function payloadCheck(problems: Problems) {
  const absent = sparse();
  let erased = 0;

  function erase(first: number, last: number, by: string): void {
    for (let index = first; index <= last; index++) {
      const state = absent.get(index);
      if (state === MISSING) {
        absent.set(index, ERASED);
        erased++;
      } else if (state !== ERASED) {
        problems.add("payload", index, `entry ${index} has a payload that ${by} erased`);
        return;
      }
    }
  }

  return {
    entry({ entry, payload }: Line, index: number): void {
      const expected = payloadDigestOf(entry);
      if (payload === "") {
        if (expected !== null) absent.set(index, MISSING);
      } else if (digest(payload) !== expected) {
        problems.add("payload", index, `the payload of entry ${index} is not the one that was hashed`, refOf(entry));
      }
      if (entry.kind === "erasure") for (const range of entry.indexes) erase(...range, entry.audit_ref);
    },
    /** Gives how many payloads were erased. */
    finish(): number {
      for (const index of absent.placesOf(MISSING)) {
        problems.add("payload", index, `the payload of entry ${index} is missing, and no erasure accounts for it`);
      }
      return erased;
    },
  };
}
