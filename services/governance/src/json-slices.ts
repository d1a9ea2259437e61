/** A service goes on with other work between two slices. */
const SLICE_CHARACTERS = 64 * 1024;

/** The JSON text of a list of any length, in slices. */
export async function* jsonList(items: Iterable<unknown> | AsyncIterable<unknown>): AsyncGenerator<string> {
  let slice = "[";
  let comma = "";
  for await (const item of items) {
    slice += comma + JSON.stringify(item);
    comma = ",";
    if (slice.length < SLICE_CHARACTERS) continue;
    yield slice;
    slice = "";
  }
  yield `${slice}]`;
}
