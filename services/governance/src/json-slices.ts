// JSON text of any length, in slices between which a service goes on with other work.
const SLICE_CHARACTERS = 64 * 1024;

type Items = Iterable<unknown> | AsyncIterable<unknown>;

async function* joined(items: Items, separator: string): AsyncGenerator<string> {
  let [slice, before] = ["", ""];
  for await (const item of items) {
    slice += before + JSON.stringify(item);
    before = separator;
    if (slice.length < SLICE_CHARACTERS) continue;
    yield slice;
    slice = "";
  }
  yield slice;
}

export async function* jsonList(items: Items): AsyncGenerator<string> {
  yield "[";
  yield* joined(items, ",");
  yield "]";
}

export async function* jsonLines(items: Items): AsyncGenerator<string> {
  yield* joined(items, "\n");
  yield "\n";
}
