import { looksMasked } from "@gatehouse/masking/mask";
import type { JsonObject } from "@gatehouse/protocol/wire";
import { useMemo } from "preact/hooks";
import { count } from "../ui/format.ts";
import { Text } from "./text.tsx";

/** Indentation can multiply the size of deep JSON a hundredfold. */
const INDENTED_CHARACTERS = { from: 60, to: 50_000 };
const MEASURED_CHARACTERS = 1000;
const MOST_FIELDS = 50;

function asJson(value: unknown): string {
  const compact = JSON.stringify(value);
  const isIndented = compact.length > INDENTED_CHARACTERS.from && compact.length < INDENTED_CHARACTERS.to;
  return isIndented ? JSON.stringify(value, null, 2) : compact;
}

/** A string has quotes that are no part of its text, so that "100" and 100 differ and its ends show. */
export function Value({ of }: { of: unknown }) {
  const isString = typeof of === "string";
  const text = useMemo(() => (isString ? of : asJson(of)), [of]);
  return (
    <>
      {text.length > MEASURED_CHARACTERS && (
        <span class="value-size">{count(text.length, "character")}, all shown</span>
      )}
      <code class={isString ? "value value-string" : "value value-json"}>
        <Text of={text} form={isString ? "lines" : "json"} />
      </code>
    </>
  );
}

/** An agent can send what looks like a mask. Only the stored list of masked arguments tells the two apart. */
export function MaskNote({ of, isMasked }: { of: unknown; isMasked: boolean }) {
  const imitates = useMemo(() => !isMasked && looksMasked(of), [of, isMasked]);
  if (isMasked) return <span class="value-size">Holds a secret, which Gatehouse masked</span>;
  return imitates ? <span class="value-size">Not masked: the agent sent these very characters</span> : null;
}

/** `masked` names the fields that hold a mask, where that is known. */
export function Fields({ of, masked }: { of: JsonObject; masked?: readonly string[] }) {
  const names = useMemo(() => Object.keys(of), [of]);
  if (names.length === 0) return <p class="quiet">None.</p>;
  if (names.length > MOST_FIELDS) return <Value of={of} />;
  return (
    <dl class="fields">
      {names.map((name) => (
        <div key={name}>
          <dt>
            <Text of={name} />
          </dt>
          <dd>
            <Value of={of[name]} />
            {masked && <MaskNote of={of[name]} isMasked={masked.includes(name)} />}
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function Claim({ of }: { of: JsonObject | undefined }) {
  if (of === undefined || Object.keys(of).length === 0) return null;
  return (
    <div class="claim">
      <h3>The agent’s own claim, not verified</h3>
      <Fields of={of} />
    </div>
  );
}
