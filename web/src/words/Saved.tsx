// The lists that this browser remembers.
import { useState } from "preact/hooks";
import { Confirm, IconButton, t } from "../kit";

export interface List {
  name: string;
  /** As it was typed, comments and all. */
  text: string;
}

interface SavedProps {
  lists: List[];
  open: (list: List) => void;
  forget: (list: List) => void;
}

export function Saved({ lists, open, forget }: SavedProps) {
  const [doomed, setDoomed] = useState<List | null>(null);
  if (!lists.length) return null;
  return (
    <div class="ow-field">
      <p class="control-label">{t("words.saved")}</p>
      <ul class="ow-saved">
        {lists.map((list) => (
          <li key={list.name}>
            <button type="button" onClick={() => open(list)}>
              <bdi>{list.name}</bdi>
            </button>
            <IconButton icon="trash" label={t("words.forget", { name: list.name })} onClick={() => setDoomed(list)} />
          </li>
        ))}
      </ul>
      {doomed && (
        <Confirm
          title={t("words.forget.title", { name: doomed.name })}
          action={t("words.forget.action")}
          danger
          onConfirm={() => forget(doomed)}
          onClose={() => setDoomed(null)}
        />
      )}
    </div>
  );
}
