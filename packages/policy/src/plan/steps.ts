/** Long work that stops after each small step, so that a service can do other things between. */
export type Steps<Result> = Generator<undefined, Result>;

export function atOnce<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

export function* flatMapInSteps<Item, Value>(items: Iterable<Item>, map: (item: Item) => Value[]): Steps<Value[]> {
  const values: Value[] = [];
  for (const item of items) {
    for (const value of map(item)) values.push(value);
    yield;
  }
  return values;
}
