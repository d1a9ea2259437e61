// A small file system of the test's own, which it can really fill.
import { spawnSync } from "node:child_process";
import { closeSync, openSync, rmSync, writeSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "./cli.ts";

export type SmallDisk = NonNullable<ReturnType<typeof mountSmallDisk>>;

/** Gives nothing where this user may not mount a tmpfs. */
export function mountSmallDisk(sizeMib: number) {
  const folder = temporaryFolder();
  if (spawnSync("mount", ["-t", "tmpfs", "-o", `size=${sizeMib}m,mode=700`, "tmpfs", folder]).status !== 0) {
    rmSync(folder, { recursive: true });
    return undefined;
  }
  const filler = join(folder, "filler");

  function fill(): void {
    const [file, chunk] = [openSync(filler, "a"), Buffer.alloc(2 ** 20)];
    try {
      for (let written = 0; written <= sizeMib; written++) writeSync(file, chunk);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ENOSPC") throw error;
    } finally {
      closeSync(file);
    }
  }

  return {
    folder,
    /** Keeps the disk full while `work` runs, by taking whatever room the servers give back. */
    async whileFull(work: () => Promise<unknown>): Promise<void> {
      fill();
      const refill = setInterval(fill, 50);
      await work().finally(() => {
        clearInterval(refill);
        rmSync(filler);
      });
    },
    unmount(): void {
      spawnSync("umount", ["--lazy", folder]);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
