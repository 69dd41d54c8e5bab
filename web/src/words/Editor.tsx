// Where the host types, pastes or picks a list. The draft is stored as it is typed, so nothing loses it.
import { useId, useRef, useState } from "preact/hooks";
import { api, Button, Sheet, t, useStored, useTable } from "../kit";
import { Preview } from "./Preview";
import { explain, read, useReading } from "./reading";
import { type List, Saved } from "./Saved";

const LISTS_KEPT = 12;
const NAME_LENGTH = 40;

export function Editor({ use, onClose }: { use: (key: string) => Promise<boolean>; onClose: () => void }) {
  const { view, token } = useTable();
  const [draft, setDraft] = useStored<List>("words.draft", { name: "", text: "" });
  const [saved, setSaved] = useStored<List[]>("words.lists", []);
  const [replaced, setReplaced] = useState<List | null>(null);
  const [failure, setFailure] = useState<string | null>(null);
  const [busy, setBusy] = useState(false);
  const { reading, error } = useReading(draft.text);
  const picker = useRef<HTMLInputElement>(null);
  const id = useId();

  function edit(list: List) {
    setFailure(null);
    setDraft(list);
  }

  function open(list: List) {
    const isUnsaved = draft.text.trim() && ![list, ...saved].some(({ text }) => text === draft.text);
    if (isUnsaved) setReplaced(draft);
    edit(list);
  }

  function undo(list: List) {
    edit(list);
    setReplaced(null);
  }

  async function pick(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    try {
      // The server sees the bytes first: the browser would garble another encoding without a word.
      await read(view.code, token, file);
      open({ name: file.name.replace(/\.\w+$/, "").slice(0, NAME_LENGTH), text: await file.text() });
    } catch (thrown) {
      setFailure(t("words.file.error", { name: file.name, reason: explain(thrown) }));
    } finally {
      input.value = "";
    }
  }

  async function submit() {
    const list = { name: draft.name.trim() || t("words.name.default"), text: draft.text };
    setBusy(true);
    try {
      // The preview may be a keystroke behind.
      const { words } = await read(view.code, token, new Blob([list.text]));
      setSaved([list, ...saved.filter(({ name }) => name !== list.name)].slice(0, LISTS_KEPT));
      const json = { name: list.name, words };
      const { key } = await api<{ key: string }>(`api/tables/${view.code}/decks`, { token, json });
      if (await use(key)) onClose();
    } catch (thrown) {
      setFailure(explain(thrown));
    } finally {
      setBusy(false);
    }
  }

  return (
    <Sheet title={t("words.title")} class="ow-sheet" onClose={onClose}>
      <div class="stack">
        <Saved lists={saved} open={open} forget={(list) => setSaved(saved.filter(({ name }) => name !== list.name))} />
        <div class="ow-field">
          <label class="control-label" for={`${id}-text`}>
            {t("words.text")}
          </label>
          <p class="control-help" id={`${id}-help`}>
            {t("words.text.help")}
          </p>
          <textarea
            id={`${id}-text`}
            class="input ow-text"
            dir="auto"
            rows={6}
            autocapitalize="off"
            aria-describedby={`${id}-help`}
            placeholder={t("words.text.example")}
            value={draft.text}
            onInput={(event) => edit({ ...draft, text: event.currentTarget.value })}
          />
        </div>
        <div class="row">
          <Button icon="upload" onClick={() => picker.current?.click()}>
            {t("words.file")}
          </Button>
          <input
            ref={picker}
            type="file"
            accept=".txt,.csv,.tsv,.md,text/*"
            hidden
            onChange={(event) => void pick(event.currentTarget)}
          />
          {replaced && (
            <Button kind="quiet" onClick={() => undo(replaced)}>
              {t("words.file.undo")}
            </Button>
          )}
        </div>
        {(failure ?? error) && (
          <p class="error" role="alert">
            {failure ?? error}
          </p>
        )}
        {reading && <Preview reading={reading} />}
        <label class="ow-field">
          <span class="control-label">{t("words.name")}</span>
          <input
            class="input"
            dir="auto"
            autocomplete="off"
            maxLength={NAME_LENGTH}
            placeholder={t("words.name.default")}
            value={draft.name}
            onInput={(event) => edit({ ...draft, name: event.currentTarget.value })}
          />
        </label>
        <Button kind="primary" wide disabled={busy || !draft.text.trim()} aria-busy={busy} onClick={submit}>
          {t("words.use")}
        </Button>
      </div>
    </Sheet>
  );
}
