import { type Migration, sql } from "kysely";

export const gateSecrets: Migration = {
  async up(db) {
    await sql`
      -- The masked reasons that people gave with their answers, one line of JSON each. They are erased with the row.
      alter table governance.gate_payloads add column reasons text not null default '';

      -- The exact arguments of an open gate whose payload holds a mask, encrypted with the key that key_id names.
      create table governance.sealed_arguments (
        gate_id text primary key references governance.gate_payloads on delete cascade,
        key_id text not null,
        sealed text not null
      );

      grant update (reasons) on governance.gate_payloads to gatehouse_governance;
      grant select, insert, update, delete on governance.sealed_arguments to gatehouse_governance;
    `.execute(db);
  },
};
