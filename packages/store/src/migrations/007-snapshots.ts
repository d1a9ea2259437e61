import { type Migration, sql } from "kysely";

export const snapshots: Migration = {
  async up(db) {
    await sql`
      -- The fold of the events up to position, one row for each build and key. It is a cache: any row may be deleted.
      create table governance.snapshots (
        key_id text primary key,
        position bigint not null,
        digest text not null,
        characters bigint not null,
        body bytea not null,
        mac bytea not null,
        taken_at timestamptz not null default now()
      );
      -- The body is compressed already.
      alter table governance.snapshots alter column body set storage external;

      grant select, insert, update, delete on governance.snapshots to gatehouse_governance;
    `.execute(db);
  },
};
