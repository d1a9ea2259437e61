import { AgentSigner } from "@gatehouse/credentials/agents";
import { SettingsError } from "@gatehouse/service/settings";

export function readSigner(text: string): AgentSigner {
  try {
    return AgentSigner.parse(JSON.parse(text));
  } catch {
    // The parser's own message would quote the secret.
    throw new SettingsError("GATEHOUSE_AGENT_SIGNER_FILE does not hold an agent signer, as `gatehouse init` writes it");
  }
}
