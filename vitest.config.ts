import { randomUUID } from "node:crypto";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,services}/*/src/**/*.test.ts", "test/**/*.test.ts"],
    setupFiles: ["test/harness/seed.ts"],
    // `gatehouse up` remembers each deployment here. A run must not see the developer's, or an earlier run's.
    env: { XDG_STATE_HOME: fileURLToPath(new URL(`node_modules/.cache/state/${randomUUID()}`, import.meta.url)) },
    testTimeout: 60_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
    expect: { poll: { timeout: 20_000 } },
  },
});
