// A deck's pictures of one kind. A tap opens one, to move or remove it.
import { useState } from "preact/hooks";
import { Button, Sheet, t, url } from "../kit";
import { type Kind, useCards } from "./cards";
import { KindButtons } from "./Progress";
import type { Decks } from "./useDecks";

export function Thumbnails({ decks, kind }: { decks: Decks; kind: Kind }) {
  const [opened, setOpened] = useState<string | null>(null);
  const cards = Object.entries(useCards())
    .flatMap(([id, card]) =>
      card?.kind === kind && !card.built_in ? { ...card, id, name: card.description || t("pictures.nameless") } : [],
    )
    .sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  const shown = cards.find(({ id }) => id === opened);
  const move = (to: Kind | null) => {
    if (opened) void decks.move(opened, to);
    setOpened(null);
  };
  if (!cards.length) return decks.work ? null : <p class="soft small">{t("pictures.none", { kind })}</p>;
  return (
    <>
      <ul class="op-thumbnails" aria-label={t(`pictures.kind.${kind}`)}>
        {cards.map(({ id, small, name }) => (
          <li key={id}>
            <button type="button" onClick={() => setOpened(id)}>
              <img src={url(small)} alt={name} loading="lazy" />
            </button>
          </li>
        ))}
      </ul>
      {shown && (
        <Sheet title={shown.name} onClose={() => setOpened(null)}>
          <div class="stack">
            <img class="op-picture" src={url(shown.large)} alt="" />
            <div class="op-row" role="group" aria-labelledby="op-move">
              <p class="control-label" id="op-move">
                {t("pictures.move_to")}
              </p>
              <KindButtons but={kind} onPick={move} />
            </div>
            <Button kind="danger" icon="trash" wide onClick={() => move(null)}>
              {t("pictures.remove_picture")}
            </Button>
          </div>
        </Sheet>
      )}
    </>
  );
}
