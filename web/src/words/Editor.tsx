// Where the host types, pastes or picks a list. The draft is stored as it is typed, so nothing loses it.
import { useId, useRef, useState } from "preact/hooks";
import { api, Button, Confirm, Sheet, t, toast, useStored, useTable } from "../kit";
import { Preview } from "./Preview";
import { cardsOf, explain, useRead, useReading } from "./reading";
import { Saved } from "./Saved";
import { type List, named, remember, useSaved, wouldReplace } from "./saving";

const NAME_LENGTH = 40;
const FILES = ".txt,.csv,.tsv,.md,.xlsx,.ods,text/*";

export function Editor({ use, onClose }: { use: (key: string) => Promise<boolean>; onClose: () => void }) {
  const { view, token } = useTable();
  const [draft, setDraft] = useStored<List>("words.draft", { name: "", text: "" });
  const saved = useSaved();
  const [isAskingToReplace, askToReplace] = useState(false);
  const [withoutRoom, setWithoutRoom] = useState<(() => void) | null>(null);
  const [failure, setFailure] = useState<string | null>(null);
  const [busy, setBusy] = useState(false);
  const read = useRead();
  const { reading, error } = useReading(draft);
  const picker = useRef<HTMLInputElement>(null);
  const pickedText = useRef("");
  const id = useId();

  function edit(list: List) {
    setFailure(null);
    setDraft(list);
  }

  /** Saves the list and goes on. If the browser has no room for it, the host is asked first. */
  function saveThen(list: List, next: () => void) {
    const isSaved = remember(list);
    if (isSaved) next();
    else setWithoutRoom(() => next);
    return isSaved;
  }

  function open(list: List) {
    const isElsewhere = [pickedText.current, ...saved.map(({ text }) => text)].includes(draft.text);
    if (isElsewhere || !draft.text.trim()) return edit(list);
    const typed = named(draft);
    if (saveThen(typed, () => edit(list))) toast(t("words.set_aside", { name: typed.name }));
  }

  async function pick(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    try {
      // The server sees the bytes first: the browser would garble another encoding without a word.
      const text = (await read(file)).text ?? (await file.text());
      open({ name: file.name.replace(/\.[a-z]{2,4}$/i, "").slice(0, NAME_LENGTH), text });
      pickedText.current = text;
    } catch (thrown) {
      setFailure(t("words.file.error", { name: file.name, reason: explain(thrown) }));
    } finally {
      input.value = "";
    }
  }

  async function play(list: List) {
    setBusy(true);
    try {
      // The preview may be a keystroke behind.
      const latest = await read(list);
      if (!latest.words.length) return setFailure(t("words.column"));
      const json = { name: list.name, words: cardsOf(latest, list.keep), language: latest.language };
      const { key } = await api<{ key: string }>(`api/tables/${view.code}/decks`, { token, json });
      if (await use(key)) onClose();
    } catch (thrown) {
      setFailure(explain(thrown));
    } finally {
      setBusy(false);
    }
  }

  function submit(list: List) {
    askToReplace(false);
    if (draft.name.trim()) edit(list);
    saveThen(list, () => void play(list));
  }

  return (
    <Sheet title={t("words.title")} class="ow-sheet" onClose={onClose}>
      <div class="stack">
        <Saved open={open} />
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
            rows={5}
            autocapitalize="off"
            aria-describedby={`${id}-help`}
            placeholder={t("words.text.example")}
            value={draft.text}
            onInput={({ currentTarget: { value: text } }) => edit(text ? { ...draft, text } : { name: "", text })}
          />
        </div>
        <div class="row">
          <Button icon="upload" onClick={() => picker.current?.click()}>
            {t("words.file")}
          </Button>
          <input ref={picker} type="file" accept={FILES} hidden onChange={(event) => void pick(event.currentTarget)} />
        </div>
        {(failure ?? error) && (
          <p class="error" role="alert">
            {failure ?? error}
          </p>
        )}
        {reading && <Preview reading={reading} list={draft} choose={(choices) => edit({ ...draft, ...choices })} />}
        <label class="ow-field">
          <span class="control-label">{t("words.name")}</span>
          <input
            class="input"
            dir="auto"
            autocomplete="off"
            maxLength={NAME_LENGTH}
            placeholder={named({ ...draft, name: "" }).name}
            value={draft.name}
            onInput={(event) => edit({ ...draft, name: event.currentTarget.value })}
          />
        </label>
        <Button
          kind="primary"
          wide
          disabled={busy || !draft.text.trim() || reading?.words.length === 0}
          aria-busy={busy}
          onClick={() => (wouldReplace(draft) ? askToReplace(true) : submit(named(draft)))}
        >
          {t("words.use")}
        </Button>
      </div>
      {isAskingToReplace && (
        <Sheet title={t("words.replace.title", { name: draft.name.trim() })} onClose={() => askToReplace(false)}>
          <div class="stack">
            <p>{t("words.replace.help")}</p>
            <div class="row row-fill">
              <Button onClick={() => submit({ ...draft, name: draft.name.trim() })}>{t("words.replace")}</Button>
              <Button kind="primary" onClick={() => submit(named(draft))}>
                {t("words.replace.both")}
              </Button>
            </div>
          </div>
        </Sheet>
      )}
      {withoutRoom && (
        <Confirm
          title={t("words.no_room.title")}
          action={t("words.no_room.action")}
          onConfirm={withoutRoom}
          onClose={() => setWithoutRoom(null)}
        >
          <p>{t("words.no_room.help")}</p>
        </Confirm>
      )}
    </Sheet>
  );
}
