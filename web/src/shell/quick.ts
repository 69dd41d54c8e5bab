// "Play now": the home page opens the table, and the room fills it with bots and starts.
import { useEffect, useState } from "preact/hooks";
import type { Connection } from "./connection";
import type { QuickGame } from "./games";
import type { TableAction } from "./protocol";

const planned = new Map<string, QuickGame>();

export function planQuickGame(code: string, quick: QuickGame): void {
  planned.set(code, quick);
}

/** Whether a planned game is still being dealt. If a step is refused, the lobby is left as it stands. */
export function useQuickGame(code: string, connection: Connection): boolean {
  const [quick, setQuick] = useState(planned.get(code));
  const you = connection.state.view?.you;
  useEffect(() => {
    if (!quick || you === undefined) return;
    planned.delete(code);
    const steps: TableAction[] = Array.from({ length: quick.bots }, () => ({ type: "add_bot" }));
    if (quick.lead) steps.push({ type: "choose_lead", member: you });
    steps.push({ type: "start" });
    void (async () => {
      for (const step of steps) if (!(await connection.send(step))) break;
      setQuick(undefined);
    })();
  }, [you]);
  return quick !== undefined;
}
