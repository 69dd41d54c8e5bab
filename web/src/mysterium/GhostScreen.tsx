// An hour, for the ghost.
import { useState } from "preact/hooks";
import { Hint, Name, t, useMedia } from "../kit";
import { CardMarks, Comparison, newestFirst, WholeTable } from "./Board";
import { Card } from "./Card";
import { Circle, Nameplate } from "./Circle";
import { kindAt } from "./deck";
import { picked } from "./draft";
import { Trio } from "./Groups";
import { CrowButton, handOf, HandViewer, NoteButton } from "./Hand";
import type { Plan } from "./layout";
import { Painting } from "./Painting";
import { Mark, Pawn } from "./pieces";
import { MoveButton, Screen } from "./Screen";
import { type IndexedPsychic, isSeeking, psychicName, psychicsOf, type Seance, useSeance } from "./seance";
import { type Cards, Spread } from "./Spread";
import { Status, Track } from "./Status";
import type { Strip } from "./Viewer";

const answerFor = ({ play }: Seance, psychic: IndexedPsychic) =>
  play.answers[psychic.index]?.[psychic.found.length] ?? "";

export function GhostScreen() {
  const seance = useSeance();
  const { play, names, draft } = seance;
  const isShort = useMedia("(max-height: 44em)");
  const unserved = psychicsOf(play).filter(({ index }) => play.may.give_vision.includes(index));
  const psychic = unserved.find(({ index }) => index === draft.psychic) ?? unserved[0];
  const circle = <Circle psychics={psychicsOf(play)} title={t("mysterium.psychics")} />;
  const rest = (
    <>
      <Track />
      <Answers />
      <WholeTable />
    </>
  );
  if (!psychic) {
    const dock = (
      <>
        <MoveButton move={play.may.give_verdict.length > 0 && { type: "give_verdict", hour: play.hour }}>
          {t("mysterium.verdict.all")}
        </MoveButton>
        <CrowButton />
      </>
    );
    return (
      <Screen dock={dock}>
        <Status />
        {circle}
        {play.hand.length > 0 && <Spread class="mys-resting-hand" plan={handOf(seance)} />}
        {rest}
      </Screen>
    );
  }

  const { index } = psychic;
  const [cards, name] = [picked(draft), psychicName(play.psychics, names, index)];
  const give = { type: "give_vision", hour: play.hour, psychic: index, cards, note: draft.notes[index] } as const;
  const first = (
    <>
      {!isShort && <Status />}
      {play.hour === 1 && <Hint id="mysterium.give">{t("mysterium.hint.give")}</Hint>}
      <Seekers current={index} />
      <Spread steady plan={givingPlan(seance, psychic, name)} />
    </>
  );
  const dock = (
    <>
      <MoveButton move={cards.length > 0 && give}>
        {cards.length ? t("mysterium.give", { count: cards.length, name }) : t("mysterium.pick_first")}
      </MoveButton>
      <NoteButton about={index} />
      <CrowButton />
    </>
  );
  return (
    <Screen first={first} dock={dock}>
      {isShort && <Status />}
      {circle}
      {rest}
    </Screen>
  );
}

/** The answer with the visions given for it so far, its decoys, and the hand. */
function givingPlan(seance: Seance, psychic: IndexedPsychic, name: string): Plan<Cards> {
  const kind = kindAt(psychic.found.length);
  const answer = answerFor(seance, psychic);
  const decoys = seance.play.table[psychic.found.length]?.filter((card) => card !== answer) ?? [];
  const pinned: Strip = {
    title: t("mysterium.answer_and_decoys", { name }),
    cards: [answer, ...decoys],
    marks: (card) => (
      <span class="mys-ribbon">{t(card === answer ? "mysterium.the_answer" : "mysterium.not_this")}</span>
    ),
  };
  const face = (card: string) => (
    <Card key={card} card={card} kind={kind} viewer={<HandViewer pinned={{ ...pinned, at: card }} />}>
      <CardMarks card={card} psychic={psychic} />
    </Card>
  );
  const earlier = newestFirst(psychic).map((card) => (
    <Card key={card} card={card} kind="vision" viewer={<Comparison index={psychic.index} card={card} />} />
  ));
  const target = {
    items: [face(answer)],
    of: kind,
    title: t("mysterium.the_answer"),
    weight: 1.2,
    naming: 0.3,
    class: "mys-target",
  };
  const others = {
    items: decoys.map(face),
    of: kind,
    title: t("mysterium.not_these"),
    weight: 0.8,
    naming: 0.1,
    class: "mys-decoys",
  };
  const given: Cards = {
    items: earlier,
    of: "vision",
    title: t("mysterium.earlier"),
    weight: 0.25,
    class: "mys-earlier",
  };
  return [[earlier.length ? [target, given] : target, others], handOf(seance, pinned)];
}

/** Everybody's answer at a glance, to share the hand among them. */
function Seekers({ current }: { current: number }) {
  const seance = useSeance();
  const { play, names, redraft } = seance;
  const seekers = psychicsOf(play).filter(isSeeking);
  return (
    <div
      class={`mys-seekers ${seekers.length > 3 ? "mys-seekers-many" : ""}`}
      role="group"
      aria-label={t("mysterium.whose_vision")}
    >
      {seekers.map((psychic) => {
        const { index } = psychic;
        const isServed = !play.may.give_vision.includes(index);
        return (
          <button
            key={index}
            type="button"
            aria-pressed={index === current}
            disabled={isServed}
            onClick={() => redraft({ psychic: index })}
          >
            <span class="mys-painting" aria-hidden="true">
              <Painting card={answerFor(seance, psychic)} kind={kindAt(psychic.found.length)} />
            </span>
            <Pawn psychics={play.psychics} index={index} />
            <Name>{psychicName(play.psychics, names, index)}</Name>
            {isServed && <Mark yes label={t("mysterium.given")} />}
          </button>
        );
      })}
    </div>
  );
}

/** All three answers of each psychic, to keep a good card for later. */
function Answers() {
  const [open, setOpen] = useState(false);
  return (
    <details class="mys-whole" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("mysterium.all_answers")}</summary>
      {open && <AllAnswers />}
    </details>
  );
}

export function AllAnswers() {
  const { play } = useSeance();
  return (
    <ul class="mys-panels" aria-label={t("mysterium.all_answers")}>
      {psychicsOf(play).map((psychic) => (
        <li key={psychic.index} class={`mys-panel mys-found-${psychic.found.length}`}>
          <Nameplate psychic={psychic} />
          <Trio cards={play.answers[psychic.index] ?? []} />
        </li>
      ))}
    </ul>
  );
}
