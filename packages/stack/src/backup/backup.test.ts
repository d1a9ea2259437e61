import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { create } from "tar";
import { afterEach, beforeEach, describe, expect, it } from "vitest";
import { layoutOf } from "../deployment/layout.ts";
import { readText, writePrivate } from "../deployment/private-files.ts";
import { backUp } from "./backup.ts";
import { keepGenerations } from "./generations.ts";
import { readPendingRestore } from "./pending-restore.ts";
import { refuseHalfRestored, restoreBackup } from "./restore.ts";

let folder;
let layout;
let file;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "gatehouse-test-"));
  layout = layoutOf(join(folder, "home"));
  file = join(folder, "backup.tar.gz");
  writePrivate(layout.authority, "old");
});
afterEach(() => rmSync(folder, { recursive: true }));

it("keeps secrets private, and keeps what a restore replaces", async () => {
  await backUp(layout, file);
  expect(readPendingRestore(layout)).toBeUndefined();
  writePrivate(layout.authority, "later");
  const { replaced } = await restoreBackup(layout, file);
  expect([readText(layout.authority), readText(layoutOf(replaced).authority)]).toEqual(["old", "later"]);
  expect(readPendingRestore(layout)).toMatchObject({ source: "backup" });
  expect([file, layout.keys, layout.authority, replaced].filter((path) => statSync(path).mode & 0o077)).toEqual([]);
});

it("writes over no file, and nowhere in the home", async () => {
  writeFileSync(file, "");
  await expect(backUp(layout, file)).rejects.toThrow(/exists/);
  await expect(backUp(layout, join(layout.keys, "b"))).rejects.toThrow(/inside the home/);
});

it("changes nothing for a backup that is cut or damaged, or for another archive", async () => {
  await backUp(layout, file);
  const whole = readFileSync(file);
  const flipped = (at) => whole.map((byte, index) => (index === at ? byte ^ 0xff : byte));
  create({ file, cwd: layout.home, gzip: true, sync: true }, ["keys"]);
  const cuts = [0, 30, whole.length - 9, whole.length - 1].map((length) => whole.subarray(0, length));
  for (const bytes of [readFileSync(file), ...cuts, flipped(60), flipped(whole.length - 6)]) {
    writeFileSync(file, bytes);
    await expect(restoreBackup(layout, file)).rejects.toThrow(/Nothing was changed/);
    expect(readdirSync(layout.home)).toEqual(["keys"]);
  }
});

it("does not start a home whose restore was cut short, until it is restored again", async () => {
  await backUp(layout, file);
  writeFileSync(layout.swapping, "");
  expect(() => refuseHalfRestored(layout)).toThrow(/cut short/);
  await restoreBackup(layout, file);
  expect(() => refuseHalfRestored(layout)).not.toThrow();
});

describe("a home that is copied back", () => {
  it.each([
    ["start stop start stop", false],
    ["start start", false],
    ["start stop copy back", false],
    ["start stop copy start stop back", true],
    ["copy start stop back", true],
    ["start copy stop back", true],
    ["start copy back", true],
  ])("after %s is noticed: %s", async (story, noticed) => {
    const { starting, stopped } = keepGenerations(layout, join(folder, "state"), "ACCOUNT", () => {});
    const copy = (from, to) => {
      rmSync(to, { recursive: true, force: true });
      cpSync(from, to, { recursive: true, preserveTimestamps: true });
    };
    const steps = {
      start: starting,
      stop: stopped,
      copy: () => copy(layout.home, file),
      back: () => copy(file, layout.home),
    };
    for (const step of story.split(" ")) {
      steps[step]();
      // A file's change time moves in ticks of up to 10 ms.
      await new Promise((resolve) => setTimeout(resolve, 12));
    }
    starting();
    expect(existsSync(layout.pendingRestore)).toBe(noticed);
  });
});
