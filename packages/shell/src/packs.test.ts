import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { parseAllDocuments } from "yaml";

const folder = new URL("../packs/", import.meta.url);

it("holds in packs.json what the YAML files say", async () => {
  const packs = readdirSync(folder)
    .filter((file) => file.endsWith(".yaml"))
    .map((file) => {
      const documents = parseAllDocuments(readFileSync(new URL(file, folder), "utf8"), { merge: true });
      expect(documents.flatMap(({ errors }) => errors)).toEqual([]);
      return [file.replace(".yaml", ""), documents.map((document) => document.toJS({ maxAliasCount: -1 }))];
    });
  await expect(`${JSON.stringify(Object.fromEntries(packs))}\n`).toMatchFileSnapshot("../packs/packs.json");
});
