// The lobby's row for the host's own list.
import "./words.css";
import { useState } from "preact/hooks";
import { Button, t, useTable } from "../kit";
import type { GameProps } from "../shell/game";
import { useCan } from "../shell/server";
import { Editor } from "./Editor";
import { botsAreLost } from "./reading";

export default function OwnWords({ view, send }: GameProps<null, never, unknown>) {
  const { isHost } = useTable();
  const [editing, setEditing] = useState(false);
  const { deck } = view;
  const takesLists = useCan("uploads");
  if (!(isHost && takesLists) && !deck) return null;
  return (
    <div class="ow-row">
      <div>
        <p class="control-label">{t("words.title")}</p>
        {deck ? (
          <p class="ow-in-use">{t("words.in_use", { name: deck.name, count: deck.counts.word ?? 0 })}</p>
        ) : (
          <p class="control-help">{t("words.help")}</p>
        )}
      </div>
      {deck && botsAreLost(deck.readable) && <p class="ow-warning">{t("words.unknown")}</p>}
      {isHost && (
        <div class="row">
          <Button icon={deck ? undefined : "plus"} onClick={() => setEditing(true)}>
            {t(deck ? "words.change" : "words.add")}
          </Button>
          {deck && (
            <Button kind="quiet" onClick={() => void send({ type: "use_deck", key: null })}>
              {t("words.remove")}
            </Button>
          )}
        </div>
      )}
      {editing && isHost && <Editor use={(key) => send({ type: "use_deck", key })} onClose={() => setEditing(false)} />}
    </div>
  );
}
