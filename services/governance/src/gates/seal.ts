import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from "node:crypto";
import type { Gate } from "@gatehouse/protocol/api/gates";

const CIPHER = "aes-256-gcm";
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** `id` tells whether a stored text was sealed with this key, and says nothing about the key. */
export type SealingKey = { readonly id: string; readonly bytes: Buffer };

/** `sealed` is the nonce, the authentication tag and the ciphertext, in base64. */
export type SealedArguments = { readonly gate_id: string; readonly key_id: string; readonly sealed: string };

type Binding = Pick<Gate, "id" | "call">;

export function deriveSealingKey(secret: string): SealingKey {
  const derive = (purpose: string, bytes: number) =>
    Buffer.from(hkdfSync("sha256", secret, "", `gatehouse sealed arguments: ${purpose}`, bytes));
  return { id: derive("key id", 8).toString("hex"), bytes: derive("key", 32) };
}

/** Whoever can write to Postgres must not be able to pass off one gate's arguments as another's. */
const associatedData = ({ id, call }: Binding) => Buffer.from(`${id}\n${call}`);

export function seal(key: SealingKey, gate: Binding, text: string): SealedArguments {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, key.bytes, nonce).setAAD(associatedData(gate));
  const ciphertext = [cipher.update(text, "utf8"), cipher.final()];
  const sealed = Buffer.concat([nonce, cipher.getAuthTag(), ...ciphertext]).toString("base64");
  return { gate_id: gate.id, key_id: key.id, sealed };
}

/** Undefined if the text was changed, or was sealed with another key or for another gate. */
export function unseal(key: SealingKey, gate: Binding, sealed: string): string | undefined {
  const bytes = Buffer.from(sealed, "base64");
  try {
    const decipher = createDecipheriv(CIPHER, key.bytes, bytes.subarray(0, NONCE_BYTES), { authTagLength: TAG_BYTES })
      .setAAD(associatedData(gate))
      .setAuthTag(bytes.subarray(NONCE_BYTES, NONCE_BYTES + TAG_BYTES));
    return Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES + TAG_BYTES)), decipher.final()]).toString();
  } catch {
    return undefined;
  }
}
