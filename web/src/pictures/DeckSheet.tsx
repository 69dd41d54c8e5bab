// Adding and sorting pictures, and choosing among or removing the decks made before.
import { useState } from "preact/hooks";
import { Button, Choice, Confirm, IconButton, list, Name, Sheet, t, useTable } from "../kit";
import { CARD_KINDS, type Kind } from "./cards";
import { Picker, Progress } from "./Progress";
import { Thumbnails } from "./Thumbnails";
import { type Decks, HOUSE, type KeptDeck } from "./useDecks";

export function contents({ counts }: Pick<KeptDeck, "counts">): string {
  const parts = CARD_KINDS.flatMap((kind) =>
    counts[kind] ? t(`pictures.count.${kind}`, { count: counts[kind] }) : [],
  );
  return parts.length ? list(parts) : t("pictures.empty");
}

export function DeckSheet({ decks, onClose }: { decks: Decks; onClose: () => void }) {
  const [kind, setKind] = useState<Kind>("vision");
  const { editable } = decks;
  const { deck } = useTable().view;
  const busy = decks.work !== null;
  const add = (files: File[]) => void decks.add(files, kind);
  const label = (value: Kind) => t("pictures.tab", { kind: value, count: (editable && deck?.counts[value]) ?? 0 });
  return (
    <Sheet title={editable?.name ?? t("pictures.title")} onClose={onClose}>
      <div class="stack op-sheet">
        {!editable && <p class="soft">{t("pictures.how")}</p>}
        <Choice
          label={t("pictures.kind")}
          options={CARD_KINDS.map((value) => ({ value, label: label(value) }))}
          value={kind}
          onChange={setKind}
        />
        <div class="row row-fill">
          <Picker label={t("pictures.files")} disabled={busy} onPick={add} />
          <Picker label={t("pictures.folder")} folder disabled={busy} onPick={add} />
        </div>
        <Progress decks={decks} />
        {editable && <Thumbnails decks={decks} kind={kind} />}
        <KeptDecks decks={decks} />
        <div class="op-done">
          <Button kind="primary" wide onClick={onClose}>
            {t("pictures.done")}
          </Button>
        </div>
      </div>
    </Sheet>
  );
}

function KeptDecks({ decks }: { decks: Decks }) {
  const [removing, setRemoving] = useState<KeptDeck | null>(null);
  const given = useTable().view.deck;
  const busy = decks.work !== null;
  const own = decks.all.filter((deck) => deck.key !== HOUSE);
  if (!own.length) return null;
  return (
    <>
      <ul class="op-decks" aria-label={t("pictures.kept")}>
        {own.map((deck) => (
          <li key={deck.key}>
            <div>
              <Name>{deck.name}</Name>
              <p class="small soft">{contents(given && deck === decks.inUse ? given : deck)}</p>
            </div>
            {deck === decks.inUse ? (
              <span class="tag">{t("pictures.chosen")}</span>
            ) : (
              <Button disabled={busy} onClick={() => void decks.use(deck.key)}>
                {t("pictures.use")}
              </Button>
            )}
            <IconButton
              icon="trash"
              label={t("pictures.remove", { name: deck.name })}
              disabled={busy}
              onClick={() => setRemoving(deck)}
            />
          </li>
        ))}
      </ul>
      {removing && (
        <Confirm
          title={t("pictures.remove", { name: removing.name })}
          action={t("pictures.remove_action")}
          danger
          onConfirm={() => void decks.remove(removing)}
          onClose={() => setRemoving(null)}
        >
          <p>{t("pictures.remove_help")}</p>
        </Confirm>
      )}
    </>
  );
}
