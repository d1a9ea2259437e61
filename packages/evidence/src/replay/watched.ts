import type { MaskedCall } from "@gatehouse/protocol/entries";
import type { JsonObject } from "@gatehouse/protocol/wire";

/** `blind`: the judge looked at something that the gate saw otherwise, as it is masked or erased. */
export type Watched<Result> = { readonly result: Result; readonly blind: boolean };

/** Calls `onLook` with each name that is looked up in the object, or with undefined when all are listed. */
export function watch(object: JsonObject, onLook: (name: string | undefined) => void): JsonObject {
  const watching =
    <Value>(read: (target: JsonObject, name: string | symbol) => Value) =>
    (target: JsonObject, name: string | symbol) => {
      onLook(String(name));
      return read(target, name);
    };
  return new Proxy(object, {
    get: watching(Reflect.get),
    has: watching(Reflect.has),
    getOwnPropertyDescriptor: watching(Reflect.getOwnPropertyDescriptor),
    ownKeys(target) {
      onLook(undefined);
      return Reflect.ownKeys(target);
    },
  });
}

/** Runs `judge` on a stored call's arguments. `call` is undefined when the payload is erased. */
export function onStoredArguments<Result>(
  call: MaskedCall | undefined,
  judge: (args: JsonObject | undefined) => Result,
): Watched<Result> {
  if (call !== undefined && !call.masked?.length) return { result: judge(call.args), blind: false };
  const args = call?.args ?? {};
  // A name can be masked too, and then an argument that seems absent may have been there.
  const hidesNames = call?.masked?.some((name) => /#\d+$/.test(name)) ?? true;
  let blind = false;
  const result = judge(
    watch(args, (name) => {
      blind ||= name === undefined || (Object.hasOwn(args, name) ? call?.masked?.includes(name) === true : hidesNames);
    }),
  );
  return { result, blind };
}
