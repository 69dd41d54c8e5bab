// Adding pictures, and choosing among or removing the decks made before.
import { useRef, useState } from "preact/hooks";
import { Button, Choice, Confirm, IconButton, Name, Sheet, t } from "../kit";
import type { DeckSummary } from "../shell/protocol";
import { list } from "../text";
import type { Decks, KeptDeck } from "./useDecks";

const KINDS = ["vision", "character", "location", "object"] as const;
const FILES = "image/*,.heic,.heif,.avif,.zip";

export function contents({ counts }: DeckSummary): string {
  return list(KINDS.flatMap((kind) => (counts[kind] ? t(`pictures.count.${kind}`, { count: counts[kind] }) : [])));
}

export function Progress({ decks: { work, faults } }: { decks: Decks }) {
  return (
    <>
      {work && (
        <label class="op-progress">
          <span>{work.label}</span>
          {work.share === undefined ? <progress key="unknown" /> : <progress value={work.share} />}
        </label>
      )}
      {faults.length > 0 && (
        <div role="alert">
          <ul class="op-faults">
            {faults.map((fault) => (
              <li key={fault}>{fault}</li>
            ))}
          </ul>
        </div>
      )}
    </>
  );
}

function Picker(props: { label: string; folder?: boolean; disabled: boolean; onPick: (files: File[]) => void }) {
  const input = useRef<HTMLInputElement>(null);
  const pick = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    props.onPick([...(currentTarget.files ?? [])]);
    currentTarget.value = "";
  };
  const takes = props.folder ? { webkitdirectory: true } : { accept: FILES };
  return (
    <>
      <Button icon="upload" disabled={props.disabled} onClick={() => input.current?.click()}>
        {props.label}
      </Button>
      <input ref={input} type="file" multiple hidden onChange={pick} {...takes} />
    </>
  );
}

export function DeckSheet({ decks, onClose }: { decks: Decks; onClose: () => void }) {
  const [kind, setKind] = useState<(typeof KINDS)[number]>("vision");
  const [removing, setRemoving] = useState<KeptDeck | null>(null);
  const { kept, current } = decks;
  const busy = decks.work !== null;
  const add = (files: File[]) => void decks.add(files, kind === "vision" ? "" : `${kind}s/`);
  return (
    <Sheet title={t("pictures.title")} onClose={onClose}>
      <div class="stack op-sheet">
        <p class="soft">{current ? t("pictures.adds_to", { name: current.name }) : t("pictures.how")}</p>
        <Choice
          label={t("pictures.kind")}
          help={t("pictures.kind_help")}
          options={KINDS.map((value) => ({ value, label: t(`pictures.kind.${value}`) }))}
          value={kind}
          onChange={setKind}
        />
        <div class="row row-fill">
          <Picker label={t("pictures.files")} disabled={busy} onPick={add} />
          <Picker label={t("pictures.folder")} folder disabled={busy} onPick={add} />
        </div>
        <Progress decks={decks} />
        {kept.length > 0 && (
          <ul class="op-decks" aria-label={t("pictures.kept")}>
            {kept.map((deck) => (
              <li key={deck.key}>
                <div>
                  <Name>{deck.name}</Name>
                  <p class="small soft">{contents(deck)}</p>
                </div>
                {deck === current ? (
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
        )}
        <Button kind="primary" wide onClick={onClose}>
          {t("pictures.done")}
        </Button>
      </div>
      {removing && (
        <Confirm
          title={t("pictures.remove", { name: removing.name })}
          action={t("pictures.remove_action")}
          danger
          onConfirm={() => void decks.remove(removing.key)}
          onClose={() => setRemoving(null)}
        >
          <p>{t("pictures.remove_help")}</p>
        </Confirm>
      )}
    </Sheet>
  );
}
