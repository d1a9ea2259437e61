import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openCall } from "@gatehouse/policy/call";
import { EXTENSIONS } from "@gatehouse/policy/conditions/cel/extensions";
import { compileConditions } from "@gatehouse/policy/conditions/compile";
import { expect, it, onTestFinished } from "vitest";
import { examples, runShell } from "../harness/manual.ts";

const PAGE = "docs/conditions.md";
const functions = examples(PAGE, "cel").join("");

it("passes the tests in the manual's policy", async () => {
  const folder = mkdtempSync(join(tmpdir(), "gatehouse-conditions-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "policy.yaml"), examples(PAGE, "yaml").join(""));
  const output = await runShell(examples(PAGE, "sh").join(""), folder, { GATEHOUSE_HOME: folder });
  expect(output).toContain("8 tests: 8 passed");
});

it.each(functions.split("\n").filter((line) => /^[^/]/.test(line)))("finds true: %s", (when) => {
  const [{ fault, test }] = compileConditions({ when });
  expect(fault ?? test(openCall("ann", { action: "a", args: {}, nowMs: 0 }))).toMatchObject({ answer: "yes" });
});

it("shows every function of the extensions", () => {
  expect([...EXTENSIONS.keys()].filter((name) => !functions.includes(`${name}(`))).toEqual([]);
});
