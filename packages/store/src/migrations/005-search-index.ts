import { type Migration, sql } from "kysely";

// The search index is a projection of the ledger. It has a schema of its own, where rows may be deleted: an auditor
// builds whatever is missing from the entries.
const index = sql`
  create schema search;
  create table search.parts (
    segment bigint,
    version integer,
    name text,
    data bytea compression lz4 not null,
    primary key (segment, version, name)
  );
  grant usage on schema search to gatehouse_auditor;
  grant select, insert, delete on search.parts to gatehouse_auditor;
`;

// An auditor of 0.1.0 takes a missing part for an empty one, so it would search and erase too little without a word.
// This view lets it go on writing the ledger during a rolling upgrade, and fails its reads of the stored index.
const formerIndex = sql`
  drop table ledger.segment_parts;
  create function search.refuse_old_auditor() returns table (segment bigint, name text, data bytea)
  language plpgsql as $$ begin raise exception 'this auditor is older than the search index; upgrade it'; end $$;
  create view ledger.segment_parts as select * from search.refuse_old_auditor();
  create rule discard as on insert to ledger.segment_parts do instead nothing;
  grant select, insert on ledger.segment_parts to gatehouse_auditor;
`;

// It takes nothing but the index of an erasure entry, so no payload can go without one, and none can be altered.
const erasure = sql`
  create or replace function ledger.erase(erasure_index bigint) returns void
  language plpgsql security definer set search_path = pg_catalog, pg_temp set jit = off as $$
    declare
      erasure jsonb;
      low bigint;
      high bigint;
      -- One byte for each index from low to high: 1 where its payload goes.
      erased bytea;
    begin
      select entry::jsonb into erasure from ledger.entries
      where block = (select max(first) from ledger.blocks where first <= erasure_index) and index = erasure_index;
      if erasure ->> 'kind' is distinct from 'erasure' then
        raise exception 'entry % is no erasure', erasure_index;
      end if;

      delete from governance.gate_payloads where gate_id in (select jsonb_array_elements_text(erasure -> 'gates'));

      low := erasure #>> '{indexes,0,0}';
      high := erasure #>> '{indexes,-1,1}';
      if low is null then return; end if;
      select decode(string_agg(repeat('00', (first - previous - 1)::int) || repeat('01', (last - first + 1)::int),
        '' order by first), 'hex') into erased
      from (
        select first, last, lag(last, 1, low - 1) over (order by first) as previous
        from jsonb_array_elements(erasure -> 'indexes') as range,
          cast(range ->> 0 as bigint) as first, cast(range ->> 1 as bigint) as last
      ) as ranges;

      perform set_config('ledger.erasing', 'on', true);
      update ledger.payloads set lines = (
        select string_agg(case when ledger.flagged(erased, first + line - 1 - low) then '' else payload end,
          chr(10) order by line)
        from string_to_table(lines, chr(10)) with ordinality as split (payload, line)
      ) where first in (
        select first from ledger.blocks where first between low - 255 and high
          and position(decode('01', 'hex') in substring(erased from (first - low + 1)::int for count)) > 0
      );
      delete from ledger.payloads
      where first between low - 255 and high and octet_length(lines) < 256 and ltrim(lines, chr(10)) = '';

      -- In every version of the index, what comes from payloads is in these parts. They are lists of postings: 4 bytes
      -- of a value's hash, then 2 of the entry's offset in the segment.
      update search.parts set data = (
        select coalesce(string_agg(substring(postings from at + 1 for 6), '' order by at), '')
        from (select data || '' as postings offset 0) as unpacked, generate_series(0, length(postings) - 6, 6) as at
        where not ledger.flagged(erased, segment + get_byte(postings, at + 4) * 256 + get_byte(postings, at + 5) - low)
      ) where name like 'payload-%' and length(data) > 0
        and segment in (select first from ledger.segments where first <= high and first + count > low);
      perform set_config('ledger.erasing', 'off', true);
    end $$;
`;

export const searchIndex: Migration = {
  async up(db) {
    // Every auditor holds this lock while it writes or erases, so none is between the old table and the new.
    await sql`select pg_advisory_xact_lock(hashtext('ledger.append'))`.execute(db);
    for (const step of [index, formerIndex, erasure]) await step.execute(db);
  },
};
