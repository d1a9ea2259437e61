let warned = false;

/** Says once, on standard error, that the answer may lack what a later release wrote. */
export function warnOfUnknown(reader: "The auditor" | "This command", count: number): void {
  if (warned || !count) return;
  warned = true;
  console.error(
    `${reader} does not understand ${count} of the ledger's entries, which a later release wrote, so this answer may be incomplete. Upgrade it.`,
  );
}
