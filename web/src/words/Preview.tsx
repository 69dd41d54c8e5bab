// What a list makes: its cards, and what was left out or changed. It asks for the column and the language.
import { useState } from "preact/hooks";
import { Button, t, useAnnounce } from "../kit";
import { botsAreLost, cardsOf, mayKeep, type Note, type Reading } from "./reading";
import type { List } from "./saving";

const ALL_COLUMNS = "*";
const CARDS_SHOWN = 300;
const NOTES_AT_ONCE = 30;

interface Props {
  reading: Reading;
  list: List;
  choose: (choices: Partial<List>) => void;
}

export function Preview(props: Props) {
  const { words, columns } = props.reading;
  return (
    <>
      {columns.length > 0 && <Columns {...props} />}
      {words.length > 0 && <Cards {...props} />}
      {words.length > 0 && <Language {...props} />}
    </>
  );
}

function Columns({ reading: { columns, column }, list, choose }: Props) {
  const chosen = [ALL_COLUMNS, ...columns.map(({ name }) => name)].includes(list.column ?? "") ? list.column : column;
  useAnnounce(column ? "" : t("words.column"));
  const option = (value: string, label: string, examples: string[]) => (
    <label key={value}>
      <input type="radio" name="column" checked={value === chosen} onChange={() => choose({ column: value })} />
      <bdi>{label}</bdi>
      <bdi class="soft">{examples.join(", ")}</bdi>
    </label>
  );
  return (
    <fieldset class="control ow-columns">
      <legend class="control-label">{t("words.column")}</legend>
      {columns.map(({ name, examples }) => option(name, name, examples))}
      {option(ALL_COLUMNS, t("words.column.all"), [])}
    </fieldset>
  );
}

function Cards({ reading, list: { keep = [] }, choose }: Props) {
  const [shown, setShown] = useState(NOTES_AT_ONCE);
  const cards = cardsOf(reading, keep);
  const isKept = (note: Note) => keep.includes(note.entry) && mayKeep(note);
  const count = (notes: Note[]) => notes.filter((note) => !isKept(note)).length;
  const total = t("words.cards", { count: cards.length });
  const summary = t("words.notes", { dropped: count(reading.dropped), changed: count(reading.changed) });
  const notes = [...reading.dropped, ...reading.changed];
  useAnnounce(`${total} ${summary}`);
  const toggle = ({ entry }: Note) =>
    choose({ keep: keep.includes(entry) ? keep.filter((other) => other !== entry) : [...keep, entry] });
  return (
    <div class="ow-preview">
      <p class="ow-count">
        <strong>{total}</strong> <span class="soft">{summary}</span>
      </p>
      <ul class="ow-cards" aria-label={t("words.cards.show")} tabIndex={0}>
        {cards.slice(0, CARDS_SHOWN).map((card) => (
          <li key={card} dir="auto">
            {card}
          </li>
        ))}
        {cards.length > CARDS_SHOWN && (
          <li class="ow-more">{t("words.more", { count: cards.length - CARDS_SHOWN })}</li>
        )}
      </ul>
      {notes.length > 0 && (
        <ul class="ow-notes" aria-label={t("words.notes.show")} tabIndex={0}>
          {notes.slice(0, shown).map((note, place) => (
            <NoteRow key={place} note={note} isKept={isKept(note)} toggle={() => toggle(note)} />
          ))}
          {notes.length > shown && (
            <li>
              <Button kind="quiet" onClick={() => setShown(10 * shown)}>
                {t("words.more", { count: notes.length - shown })}
              </Button>
            </li>
          )}
        </ul>
      )}
    </div>
  );
}

function NoteRow({ note, isKept, toggle }: { note: Note; isKept: boolean; toggle: () => void }) {
  const { entry, line, reason = "changed", kept, card } = note;
  return (
    <li>
      <p>
        <bdi class={isKept ? undefined : "ow-gone"}>{entry}</bdi>{" "}
        <span class="soft">{t(`words.note.${isKept ? "kept" : reason}`, { line, card: card ?? kept ?? "" })}</span>
      </p>
      {mayKeep(note) && (
        <Button
          kind="quiet"
          aria-label={t(isKept ? "words.undo.label" : "words.keep.label", { entry })}
          onClick={toggle}
        >
          {t(isKept ? "words.undo" : "words.keep")}
        </Button>
      )}
    </li>
  );
}

function Language({ reading: { language, languages, readable }, list, choose }: Props) {
  const named = Object.entries(languages).filter(([code]) => code !== "another");
  return (
    <div class="ow-field">
      <label class="ow-field">
        <span class="control-label">{t("words.language")}</span>
        <select
          class="input"
          value={list.language ?? language}
          onChange={(event) => choose({ language: event.currentTarget.value })}
        >
          {named.map(([code, name]) => (
            <option key={code} value={code} lang={code}>
              {name}
            </option>
          ))}
          <option value="another">{t("words.language.another")}</option>
        </select>
      </label>
      {language === "another" && <p class="control-help">{t("words.language.another.help")}</p>}
      {botsAreLost(readable) && <p class="ow-warning">{t("words.unknown")}</p>}
    </div>
  );
}
