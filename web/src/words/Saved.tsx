// The saved lists, to open or forget.
import { useState } from "preact/hooks";
import { api, Confirm, IconButton, t, toast } from "../kit";
import { type ListedPack, usePacks } from "../pictures/cards";
import { explain } from "./reading";
import { forget, type List, useSaved } from "./saving";

interface Props {
  open: (list: List) => void;
}

export function Saved({ open }: Props) {
  return (
    <>
      <OnThisDevice open={open} />
      <OnTheServer open={open} />
    </>
  );
}

/** The server offers its lists only to whoever runs it, whose browser may have lost them. */
function OnTheServer({ open }: Props) {
  const here = useSaved();
  const lost = usePacks().filter(({ key, name }) => key && !here.some((list) => list.name === name));
  if (!lost.length) return null;
  async function fetchList({ key, name, language }: ListedPack) {
    const { word } = await api<{ word: string[] }>("api/deck/cards", { headers: { "Deck-Key": key ?? "" } });
    // In quotes, a card is never taken for a comment, a bullet or two cards.
    const lines = word.map((card) => (/^[\p{L} ]+$/u.test(card) ? card : `"${card.replace(/"/g, '""')}"`));
    open({ name, text: lines.join("\n"), language: language ?? undefined });
  }
  return (
    <div class="ow-field">
      <p class="control-label">{t("words.on_server")}</p>
      <ul class="ow-saved">
        {lost.map((pack) => (
          <li key={pack.id}>
            <button type="button" onClick={() => fetchList(pack).catch((error: unknown) => toast(explain(error)))}>
              {t("words.in_use", { name: pack.name, count: pack.counts.word ?? 0 })}
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

function OnThisDevice({ open }: Props) {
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
