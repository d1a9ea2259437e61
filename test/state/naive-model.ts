// The decision order with tasks, marks, budgets and standing approvals, read off its table. It keeps a plain list of
// what happened and scans that for each call, and uses none of the product's code.
const fits = (pattern: string, action: string) => new RegExp(`^${pattern.replaceAll("*", ".*")}$`).test(action);

export function naiveModel({ tools, rules, budgets }) {
  const tasks = [];
  const allowed = [];
  const standing = [];
  const answers = [];

  const lineOf = (task) => (task === undefined ? [] : [task, ...lineOf(task.parent)]);
  const topOf = (task) => lineOf(task).at(-1);
  const isOpen = (task, nowMs) => lineOf(task).every(({ ended, expiresMs }) => !ended && nowMs < expiresMs);

  function answer({ action: pattern, when, after = [] }, { action, amount, task }) {
    const marks = allowed
      .filter((past) => task && topOf(past.task) === topOf(task))
      .flatMap((past) => tools[past.action].marks ?? []);
    const parts = [
      fits(pattern, action) ? "yes" : "no",
      !when ? "yes" : amount === undefined ? "maybe" : amount <= 0.2 ? "yes" : "no",
      ...after.map((mark) => (task === undefined ? "maybe" : marks.includes(mark) ? "yes" : "no")),
    ];
    return ["no", "maybe", "yes"].find((each) => parts.includes(each));
  }
  const surely = (list, call) => list.some((rule) => answer(rule, call) === "yes");
  const possibly = (list, call) => list.some((rule) => answer(rule, call) !== "no");

  const totalOf = ({ by = [] }, { agent, order, task }) =>
    by.map((part) => ({ agent, "args.order": order, task: topOf(task)?.id ?? agent })[part]).join();
  const tenths = ({ sum }, { amount }) => (sum ? Math.round(amount * 10) : 10);

  function isPast(budget, call, nowMs) {
    const counted = allowed.filter(
      (past) =>
        past.budgets.includes(budget) &&
        totalOf(budget, past) === totalOf(budget, call) &&
        nowMs - past.atMs < (budget.per_ms ?? Infinity),
    );
    return [...counted, call].reduce((sum, each) => sum + tenths(budget, each), 0) > Math.round(budget.max * 10);
  }

  const sameCall = (a, b) => ["agent", "action", "amount", "order"].every((part) => a[part] === b[part]);

  function ask(call, nowMs): string {
    const { agent, action, task } = call;
    if (task && (task.agent !== agent || !isOpen(task, nowMs))) return "task_ended";
    if (possibly(rules.deny, call)) return "explicit_deny";
    if (!surely([...rules.allow, ...rules.escalate], call)) return "not_granted";
    if (!lineOf(task).every(({ only }) => !only || surely(only, call))) return "outside_task";

    const met = budgets.filter((budget) => (budget.agent ?? agent) === agent && answer(budget, call) !== "no");
    if (met.some(({ sum }) => sum && !(call.amount >= 0))) return "over_budget";
    const past = met.filter((budget) => isPast(budget, call, nowMs));
    const reviewed = possibly(rules.review, call);
    const gated = !tools[action].reversible || possibly(rules.escalate, call);
    if (answers.some((given) => given.rejected && sameCall(given, call))) return "rejected";
    if (past.some((budget) => budget.past !== "escalate")) return "over_budget";

    const approval = answers.find(
      (given) => !given.rejected && !given.spent && sameCall(given, call) && given.task === task,
    );
    const covering = standing.find(
      (given) =>
        tools[action].standing_ms &&
        given.agent === agent &&
        !given.revoked &&
        nowMs < given.expiresMs &&
        given.calls < given.maxCalls &&
        (!given.task || lineOf(task).includes(given.task)) &&
        answer(given.rule, call) === "yes",
    );
    const needsPerson = reviewed || past.length > 0 || gated;
    if (needsPerson && !approval) {
      if (reviewed) return "review_rule";
      if (past.length > 0) return "over_budget, escalated";
      if (!covering) return tools[action].reversible ? "escalate_rule" : "irreversible";
      covering.calls++;
    }
    if (approval) approval.spent = true;
    allowed.push({ ...call, budgets: met, atMs: nowMs });
    return !needsPerson ? "granted" : approval ? "approved" : "standing_approval";
  }

  return { tasks, standing, answers, isOpen, ask };
}
