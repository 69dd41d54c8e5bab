// The saved lists, to open or forget.
import { useState } from "preact/hooks";
import { Confirm, IconButton, t } from "../kit";
import { forget, type List, useSaved } from "./saving";

export function Saved({ open }: { open: (list: List) => void }) {
  const lists = useSaved();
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
