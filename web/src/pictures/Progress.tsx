// How an upload is going, and what it has left for the owner to decide.
import { useRef } from "preact/hooks";
import { Button, t } from "../kit";
import { CARD_KINDS, type Kind } from "./cards";
import type { Decks } from "./useDecks";

const FILES = "image/*,.heic,.heif,.avif,.zip";

export function Picker(props: {
  label: string;
  folder?: boolean;
  disabled?: boolean;
  onPick: (files: File[]) => void;
}) {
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

export function KindButtons({ but, onPick }: { but?: Kind; onPick: (kind: Kind) => void }) {
  return (
    <div class="op-kinds">
      {CARD_KINDS.filter((kind) => kind !== but).map((kind) => (
        <Button key={kind} onClick={() => onPick(kind)}>
          {t(`pictures.kind.${kind}`)}
        </Button>
      ))}
    </div>
  );
}

/** `onResume` opens the pickers, where they are not in sight already. */
export function Progress({ decks, onResume }: { decks: Decks; onResume?: () => void }) {
  const { work, faults, unfinished } = decks;
  const [[folder, cards] = []] = decks.unsorted;
  return (
    <>
      {work && (
        <div class="op-work">
          <label class="op-progress">
            <span>{work.label}</span>
            {work.share === undefined ? <progress key="unknown" /> : <progress value={work.share} />}
          </label>
          {work.stop && (
            <Button kind="quiet" onClick={work.stop}>
              {t("pictures.stop")}
            </Button>
          )}
        </div>
      )}
      {unfinished && (
        <div class="op-warning" role="status">
          <p>{t("pictures.unfinished", { arrived: unfinished.arrived.length, total: unfinished.total })}</p>
          <div class="row">
            {onResume && <Button onClick={onResume}>{t("pictures.resume")}</Button>}
            <Button kind="quiet" onClick={decks.giveUp}>
              {t("pictures.give_up")}
            </Button>
          </div>
        </div>
      )}
      {folder !== undefined && (
        <div class="op-warning" role="group" aria-labelledby="op-question">
          <p id="op-question">
            {t("pictures.which_kind", { name: folder.replace(/^.*\//, ""), count: cards?.length ?? 0 })}
          </p>
          <KindButtons onPick={(kind) => void decks.sort(folder, kind)} />
        </div>
      )}
      {faults.length > 0 && (
        <div role="alert">
          <ul class="op-faults" tabIndex={0}>
            {faults.map((fault) => (
              <li key={fault}>{fault}</li>
            ))}
          </ul>
        </div>
      )}
    </>
  );
}
