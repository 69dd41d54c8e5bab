// The ghost's hand, and what goes with picking from it.
import { useId, useState } from "preact/hooks";
import { Button, Sheet, sounds, t } from "../kit";
import { Card, Pick } from "./Card";
import { KINDS } from "./deck";
import { picked, toggled } from "./draft";
import { Crow, Glyph, Mark, Quill } from "./pieces";
import { type Seance, useSeance } from "./seance";
import { type Cards, Spread } from "./Spread";
import { type Strip, Viewer } from "./Viewer";

const NOTE_LENGTH = 200;

const isPicking = ({ play: { may } }: Seance) => may.give_vision.length > 0 || may.choose_culprit;

function toggle({ play, draft, redraft }: Seance, card: string): void {
  sounds.card();
  redraft({ picks: toggled(draft, card, play.finale ? KINDS.length : undefined) });
}

/** The hand, to swipe past an answer. */
export function HandViewer({ pinned, card }: { pinned?: Strip; card?: string }) {
  const seance = useSeance();
  const { picks } = seance.draft;
  return (
    <Viewer
      pinned={pinned}
      main={{ title: t("mysterium.hand"), cards: seance.play.hand, at: card }}
      action={(each) =>
        isPicking(seance) && (
          <Button
            kind={picks.includes(each) ? "plain" : "primary"}
            icon={picks.includes(each) ? "check" : "plus"}
            onClick={() => toggle(seance, each)}
          >
            {t(picks.includes(each) ? "mysterium.unpick" : "mysterium.pick")}
          </Button>
        )
      }
    />
  );
}

/** In the finale, a picked card shows the kind that it stands for. */
export function handOf(seance: Seance, pinned?: Strip): Cards {
  const { play, draft } = seance;
  const items = play.hand.map((card, place) => {
    const isPicked = draft.picks.includes(card);
    const kind = play.finale && KINDS[draft.picks.indexOf(card)];
    return (
      <Card
        key={card}
        card={card}
        kind="vision"
        class={`mys-dealt ${isPicked ? "mys-chosen" : ""}`}
        viewer={<HandViewer pinned={pinned} card={card} />}
      >
        {isPicking(seance) && (
          <Pick
            label={t("mysterium.pick_number", { number: place + 1 })}
            pressed={isPicked}
            onClick={() => toggle(seance, card)}
          >
            {kind ? <Glyph kind={kind} /> : undefined}
          </Pick>
        )}
      </Card>
    );
  });
  return { items, of: "vision", title: t("mysterium.hand"), weight: 3, class: "mys-hand" };
}

/** `about` is a psychic's index, or the finale. */
export function NoteButton({ about }: { about: number | "finale" }) {
  const { draft, redraft } = useSeance();
  const [writing, setWriting] = useState(false);
  const id = useId();
  const note = draft.notes[about] ?? "";
  return (
    <>
      <Button class="mys-tool" aria-haspopup="dialog" onClick={() => setWriting(true)}>
        {note ? <Mark yes /> : <Quill />} {t("mysterium.note.button")}
      </Button>
      {writing && (
        <Sheet title={t("mysterium.note.title")} onClose={() => setWriting(false)}>
          <form class="stack" onSubmit={(event) => (event.preventDefault(), setWriting(false))}>
            <label for={id}>{t("mysterium.note.label")}</label>
            <input
              id={id}
              class="input"
              dir="auto"
              autocomplete="off"
              autofocus
              maxLength={NOTE_LENGTH}
              value={note}
              onInput={(event) => redraft({ notes: { ...draft.notes, [about]: event.currentTarget.value } })}
            />
            <Button type="submit" kind="primary">
              {t("mysterium.note.done")}
            </Button>
          </form>
        </Sheet>
      )}
    </>
  );
}

export function CrowButton() {
  const { play } = useSeance();
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button class="mys-tool" aria-haspopup="dialog" disabled={!play.may.spend_crow} onClick={() => setAsking(true)}>
        <Crow /> {t("mysterium.crow.swap")}
      </Button>
      {asking && <Swapping onClose={() => setAsking(false)} />}
    </>
  );
}

/** It starts from the cards that are picked, or else from the whole hand. */
function Swapping({ onClose }: { onClose: () => void }) {
  const { play, draft, send } = useSeance();
  const [cards, setCards] = useState(picked(draft).length ? picked(draft) : play.hand);
  function spend() {
    void send({ type: "spend_crow", crow: play.crows_used, cards });
    onClose();
  }
  const items = play.hand.map((card, place) => (
    <Card key={card} card={card} kind="vision" class={cards.includes(card) ? "mys-chosen" : ""}>
      <Pick
        label={t("mysterium.crow.card", { number: place + 1 })}
        pressed={cards.includes(card)}
        onClick={() => setCards(cards.includes(card) ? cards.filter((each) => each !== card) : [...cards, card])}
      >
        <Crow />
      </Pick>
    </Card>
  ));
  return (
    <Sheet title={t("mysterium.crow.title")} onClose={onClose}>
      <div class="stack mys-swapping">
        <p>{t("mysterium.crow.help", { difficulty: play.difficulty, count: play.crows_left })}</p>
        <Spread plan={{ items, of: "vision" }} />
        <div class="row row-fill">
          <Button onClick={onClose}>{t("kit.cancel")}</Button>
          <Button kind="primary" disabled={!cards.length} onClick={spend}>
            {t("mysterium.crow.confirm", { count: cards.length })}
          </Button>
        </div>
      </div>
    </Sheet>
  );
}
