import { appendFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Tools that act on the files of one folder. */
export function toolsIn(folder: string) {
  const textOf = (file: string) => readFileSync(join(folder, file), "utf8");
  return {
    read: ({ file }: { file: string }) => `${file} says "${textOf(file)}"`,
    write({ file, text }: { file: string; text: string }) {
      writeFileSync(join(folder, file), text);
      return `wrote ${file}`;
    },
    remove({ file }: { file: string }) {
      rmSync(join(folder, file));
      return `removed ${file}`;
    },
    post({ file, to }: { file: string; to: string }) {
      appendFileSync(join(folder, to), `${textOf(file)}\n`);
      return `${to} has ${textOf(to).split("\n").length - 1} post`;
    },
    refund({ customer, amount }: { customer: string; amount: number }) {
      appendFileSync(join(folder, "refunds.csv"), `${customer},${amount}\n`);
      return `refunded ${amount} to ${customer}`;
    },
  };
}
