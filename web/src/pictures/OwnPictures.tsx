// The lobby's row for the owner's own pictures.
import "./pictures.css";
import { useState } from "preact/hooks";
import { Button, t, useTable } from "../kit";
import type { GameProps } from "../shell/game";
import { useCan, useServer } from "../shell/server";
import { contents, DeckSheet } from "./DeckSheet";
import { Progress } from "./Progress";
import { HOUSE, useDecks } from "./useDecks";

export default function OwnPictures({ view, send }: GameProps<null, never, unknown>) {
  const { isOwner } = useTable();
  const [open, setOpen] = useState(false);
  const takesPictures = useCan("uploads");
  const decks = useDecks(send, isOwner && takesPictures);
  const server = useServer();
  const { deck } = view;
  const { editable, work } = decks;
  if (!(isOwner && takesPictures) && !deck) return null;
  const house = decks.all.find(({ key }) => key === HOUSE);
  const unseen = deck && deck.readable < 1 && view.members.some(({ bot }) => bot) && server;
  return (
    <div class="op-row">
      <div>
        <p class="control-label">{t("pictures.title")}</p>
        <p class={deck ? "" : "control-help"}>
          {deck ? t("pictures.in_use", { name: deck.name, contents: contents(deck) }) : t("pictures.help")}
        </p>
      </div>
      {unseen && !work && <p class="op-warning">{t(server.sight ? "pictures.unseen" : "pictures.blind")}</p>}
      {isOwner && !open && <Progress decks={decks} onResume={() => setOpen(true)} />}
      {isOwner && (
        <div class="row">
          {unseen && server.sight && editable && (
            <Button icon="bot" disabled={!!work} onClick={() => void decks.look(editable.key)}>
              {t("pictures.look")}
            </Button>
          )}
          <Button icon={deck ? undefined : "plus"} onClick={() => setOpen(true)}>
            {t(deck ? "pictures.change" : "pictures.add")}
          </Button>
          {(deck ?? house) && (
            <Button kind="quiet" disabled={!!work} onClick={() => void decks.use(deck ? null : HOUSE)}>
              {deck ? t("pictures.built_in") : t("pictures.house", { name: house?.name ?? "" })}
            </Button>
          )}
        </div>
      )}
      {open && isOwner && <DeckSheet decks={decks} onClose={() => setOpen(false)} />}
    </div>
  );
}
