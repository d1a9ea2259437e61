// Changes of one field of an entry, and those of them that a replay need not catch.
const ran = ({ entry }) => entry.verdict === "ALLOW" || entry.enforced === false || entry.terminal === true;

/** Each way to change one field of a value: its path, and the whole value after the change. */
export function* mutants(value, path = "") {
  const others = {
    string: () => [...(OTHER_WORDS[path] ?? []), `${value}1`],
    number: () => [value + 1, value - 1],
    boolean: () => [!value],
  }[typeof value];
  for (const other of others?.() ?? []) if (other !== value) yield [path, other];
  if (typeof value !== "object" || value === null) return;
  for (const key of Object.keys(value)) {
    const inner = Array.isArray(value) ? path : `${path}.${key}`;
    const { [key]: _, ...rest } = value;
    yield [inner, Array.isArray(value) ? Object.values(rest) : rest];
    for (const [at, changed] of mutants(value[key], inner))
      yield [at, Array.isArray(value) ? value.with(Number(key), changed) : { ...value, [key]: changed }];
  }
}
const OTHER_WORDS = { ".verdict": ["ALLOW", "DENY"], ".code": ["granted", "approved"], ".task": ["TK-1"] };

/** The lies that replay need not catch, each with the reason. */
export const HARMLESS = {
  "a reason is only words": (path) => path === ".reason",
  "verify holds the payload's digest, and the ref's place in its run": (path) =>
    [".payload", ".audit_ref"].includes(path),
  "a call that did not run spent nothing, so it may name any place where its verdict is the same": (path, record) =>
    !ran(record) && /^\.(state(\.(position|after_spends|marks))?|task|root_task)$/.test(path),
  "a replica may know fewer marks than the task has, where no rule asks for them": (path) => path === ".marks",
  "replay has no key for the hash of a total that was never charged": (path, record) =>
    !ran(record) && path === ".state.balances.hash",
  "another action that nothing grants gets the same verdict": (path, { entry }) =>
    path === ".action" && entry.code === "not_granted",
  "a call that spent nothing may name any place where the state was the same": (path, { entry }) =>
    entry.enforced === false && /^\.state(\.(position|after_spends))?$/.test(path),
};
