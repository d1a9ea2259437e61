import type { GateView, RevealedCall } from "@gatehouse/protocol/api/gates";
import { Eye, EyeOff } from "lucide-preact";
import { useState } from "preact/hooks";
import { api } from "../api/request.ts";
import { useTask } from "../api/use-task.ts";
import { Fields } from "../text/values.tsx";
import { Problem } from "../ui/states.tsx";
import { whyNotReject } from "./may-answer.ts";

/** The exact arguments live only in this component, so they leave the page with it. */
export function Reveal({ gate }: { gate: GateView }) {
  const [revealed, setRevealed] = useState<RevealedCall>();
  const task = useTask();
  const reveal = () =>
    task.run(async () => setRevealed(await api<RevealedCall>("gates/reveal", { body: { id: gate.id } })));
  const obstacle = whyNotReject(gate);
  return (
    <div class="reveal">
      <div class="row">
        <button
          type="button"
          class="small"
          disabled={revealed === undefined && (task.busy || obstacle !== undefined)}
          title={obstacle}
          onClick={revealed ? () => setRevealed(undefined) : reveal}
        >
          {revealed ? <EyeOff size={13} /> : <Eye size={13} />}
          {revealed ? "Hide exact text" : "Reveal exact text"}
        </button>
        <span class="quiet">Part of this call is masked. Each reveal is recorded.</span>
      </div>
      <Problem message={task.error} />
      {revealed && (
        <section class="revealed" aria-label={`The exact arguments of ${gate.id}`}>
          <Fields of={revealed.args} />
        </section>
      )}
    </div>
  );
}
