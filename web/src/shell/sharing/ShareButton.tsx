// The little of sharing that every page carries. Both parts draw nothing but for the operator.
import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, loadText, t } from "../../kit";
import { useServer } from "../server";

export const ASKED = "parlour:share";

export function ShareButton({ kind }: { kind?: "quiet" }) {
  const sharing = useServer()?.sharing;
  if (!sharing) return null;
  return (
    <Button kind={kind} icon="globe" onClick={() => dispatchEvent(new Event(ASKED))}>
      {t(sharing.state === "off" ? "invite.far" : "invite.far_on")}
    </Button>
  );
}

/** Holds the sheet that the button opens, which also opens by itself when the link has changed. */
export function SharingSheet({ code }: { code: string | null }) {
  const operator = useServer()?.operator;
  const [loaded, setLoaded] = useState<{ default: ComponentType<{ code: string | null }> }>();
  useEffect(() => {
    if (operator) void Promise.all([import("./Sharing"), loadText("sharing")]).then(([module]) => setLoaded(module));
  }, [operator]);
  return loaded ? <loaded.default code={code} /> : null;
}
