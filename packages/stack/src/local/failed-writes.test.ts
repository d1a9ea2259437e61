import { expect, it } from "vitest";
import { logsFailedWrite } from "./failed-writes.ts";

it.each([
  ["JetStream failed to store a msg on stream 'A > HEAD': write /nats/1.blk: no space left on device", true],
  ["Filestore [DECISIONS] Critical write error: write /nats/1.blk: input/output error", true],
  ["JetStream failed to store a msg on stream 'A > DECISIONS': maximum bytes exceeded", false],
  ['127.0.0.1:5 - cid:9 - "[ERR] Filestore [DECISIONS] Critical write error" - Publish Violation', false],
])("takes the logged error %s for a failed disk: %s", (message, failed) => {
  expect(logsFailedWrite(`earlier\n[7] 2027/01/04 14:52:19.068434 [ERR] ${message}\n`)).toBe(failed);
});
