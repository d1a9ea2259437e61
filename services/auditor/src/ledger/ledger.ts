// The one way to add to the ledger or to sign it. Any number of auditors may append: each takes a lock, reads what the
// others wrote, and writes after it.
import type { Line } from "@gatehouse/ledger/line";
import { type Checkpoint, signCheckpoint } from "@gatehouse/proofs/checkpoint";
import { rootOf } from "@gatehouse/proofs/tree";
import { Refusal } from "@gatehouse/service/failure";
import { coalesce } from "@gatehouse/service/loops";
import pLimit from "p-limit";
import type { Sql } from "postgres";
import { lockLedger, type Queries } from "./blocks.ts";
import { type Known, refresh, trusted } from "./refresh.ts";
import { save } from "./saved.ts";
import { sealOf } from "./seal.ts";
import type { State, View } from "./state.ts";
import { type Custody, extendsHead, type Standing } from "./trust.ts";
import { write } from "./write.ts";

type Addition = {
  readonly lines: Iterable<Line>;
  /** Runs in the same transaction, with the index of the first line. */
  readonly alongside?: (tx: Queries, index: number) => PromiseLike<unknown>;
  /** Runs after the commit, before anything is signed. */
  readonly afterwards?: () => PromiseLike<unknown>;
  /** Takes a ledger that is not trusted as it is, and goes on under this origin. */
  readonly adoptAs?: string | undefined;
};

type Plan = (state: State, standing: Standing) => Addition;

export type Signed = Checkpoint & { readonly note: string };
export type Ledger = ReturnType<typeof openLedger>;

export function openLedger(sql: Sql, custody: Custody) {
  let known: Known | undefined;
  let signed: Signed | undefined;
  const inTurn = pLimit(1);

  /** A write changes memory before it commits. So `known` stays unset until then, and a failure forces a reload. */
  function take(queries: Queries): Promise<Known> {
    const before = known;
    known = undefined;
    return refresh(queries, custody, before);
  }

  const current = coalesce(() =>
    inTurn(async () => {
      known = await take(sql);
      return known;
    }),
  );

  async function add(tx: Queries, plan: Plan): Promise<[Known, Addition?]> {
    await lockLedger(tx);
    const before = await take(tx);
    const { state } = before;
    if (state === undefined) return [before];
    const addition = plan(state, before);
    const { lines, alongside, adoptAs } = addition;
    if (before.problem !== undefined && adoptAs === undefined) return [before];
    const origin = adoptAs ?? before.origin;
    let { tip } = before;
    await write(tx, state, lines, () => {
      const { size } = state.tree;
      const seal = sealOf({ origin, size, root: rootOf(state.tree) }, custody.signers[0]);
      tip = { size, seal };
      return seal;
    });
    await alongside?.(tx, before.tip.size);
    return [trusted(state, tip, origin), addition];
  }

  /** Resolves once the lines are committed. Those that the ledger already holds are dropped. */
  const append = (plan: Plan): Promise<void> =>
    inTurn(async () => {
      const [after, addition] = await sql.begin((tx) => add(tx, plan));
      await addition?.afterwards?.();
      known = after;
      if (known.problem !== undefined) throw new Refusal("unavailable", known.problem);
    });

  async function view(): Promise<View> {
    const { view, problem } = await current();
    if (view === undefined) throw new Refusal("unavailable", String(problem));
    return view;
  }

  /** Signs every entry that was committed before the call. */
  const checkpoint = coalesce(async (): Promise<Signed> => {
    const { view, origin, problem } = await current();
    if (view === undefined || problem !== undefined) throw new Refusal("unavailable", String(problem));
    if (signed?.root === view.root) return signed;
    const head = { origin, size: view.size, root: view.root };
    const note = signCheckpoint(head, custody.signers);
    if (head.size > 0) {
      await save(custody.folder, note);
      await sql`insert into ledger.checkpoints values (${head.size}, ${note}) on conflict do nothing`;
    }
    signed = { ...head, note };
    return signed;
  });

  return {
    custody,
    append,
    current,
    view,
    checkpoint,
    extendsHead: extendsHead.bind(null, sql),
    lastSigned: () => signed,
  };
}
