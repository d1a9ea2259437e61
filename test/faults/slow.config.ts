import { defineConfig } from "vitest/config";
import usual from "../../vitest.config.ts";

export default defineConfig({
  test: { ...usual.test, include: ["test/**/*.slow.ts"], maxWorkers: 1, testTimeout: 300_000 },
});
