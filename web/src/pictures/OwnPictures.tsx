// The lobby's row for the host's own pictures.
import "./pictures.css";
import { useState } from "preact/hooks";
import { Button, t, useTable } from "../kit";
import type { GameProps } from "../shell/game";
import type { DeckSummary } from "../shell/protocol";
import { useFetched } from "../shell/server";
import { contents, DeckSheet, Progress } from "./DeckSheet";
import { useDecks } from "./useDecks";

export default function OwnPictures({ view, send }: GameProps<null, never, unknown>) {
  const { isHost } = useTable();
  const [open, setOpen] = useState(false);
  const decks = useDecks(send);
  const server = useFetched<{ sight: boolean; pictures: DeckSummary | null }>("api/server").data;
  const { deck } = view;
  const { current, work } = decks;
  if (!isHost && !deck) return null;
  const unseen = deck && deck.readable < 1 && server;
  return (
    <div class="op-row">
      <div>
        <p class="control-label">{t("pictures.title")}</p>
        <p class={deck ? "" : "control-help"}>
          {deck ? t("pictures.in_use", { name: deck.name, contents: contents(deck) }) : t("pictures.help")}
        </p>
      </div>
      {unseen && <p class="op-warning">{t(server.sight ? "pictures.unseen" : "pictures.blind")}</p>}
      {!open && <Progress decks={decks} />}
      {isHost && (
        <div class="row">
          {unseen && server.sight && current && (
            <Button icon="bot" disabled={!!work} onClick={() => void decks.look(current.key)}>
              {t("pictures.look")}
            </Button>
          )}
          <Button icon={deck ? undefined : "plus"} onClick={() => setOpen(true)}>
            {t(deck ? "pictures.change" : "pictures.add")}
          </Button>
          {(deck ?? server?.pictures) && (
            <Button kind="quiet" onClick={() => void send({ type: "use_deck", key: deck ? null : "house" })}>
              {deck ? t("pictures.built_in") : t("pictures.house", { name: server?.pictures?.name ?? "" })}
            </Button>
          )}
        </div>
      )}
      {open && isHost && <DeckSheet decks={decks} onClose={() => setOpen(false)} />}
    </div>
  );
}
