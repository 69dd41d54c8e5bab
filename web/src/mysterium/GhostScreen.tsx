// An hour, for the ghost.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button, Hint, Name, t, useChange } from "../kit";
import { CardMarks, Comparison, WholeTable } from "./Board";
import { Card, Trio } from "./Card";
import { Circle } from "./Circle";
import { kindAt } from "./deck";
import { Fit } from "./Fit";
import { useGallery } from "./Gallery";
import { CrowButton, Hand, HandViewer, Note } from "./Hand";
import { Painting } from "./Painting";
import { Mark, Pawn } from "./pieces";
import { isSeeking, psychicName, type Seance, type Sitter, sitters, useSeance } from "./seance";
import { Track } from "./Status";
import type { Strip } from "./Viewer";

const answerFor = ({ play }: Seance, psychic: Sitter) => play.answers[psychic.index]?.[psychic.found.length] ?? "";

export function GhostScreen() {
  const { play } = useSeance();
  const circle = <Circle psychics={sitters(play)} title={t("mysterium.psychics")} />;
  const unserved = sitters(play).filter((psychic) => isSeeking(psychic) && !psychic.dreaming);
  const [chosen, setChosen] = useState<number | null>(null);
  useChange(play.hour, () => setChosen(null));
  const psychic = play.phase === "visions" && (unserved.find(({ index }) => index === chosen) ?? unserved[0]);
  const rest = (
    <>
      <Track />
      <Answers />
      <WholeTable />
    </>
  );
  return psychic ? (
    <Giving psychic={psychic} onChoose={setChosen}>
      {circle}
      {rest}
    </Giving>
  ) : (
    <>
      {circle}
      <Hand />
      {rest}
      <VerdictDock />
    </>
  );
}

function Giving(props: { psychic: Sitter; onChoose: (index: number) => void; children: ComponentChildren }) {
  const { psychic } = props;
  const seance = useSeance();
  const { play, names, picked, send } = seance;
  const [notes, setNotes] = useState<Record<number, string>>({});
  const note = notes[psychic.index] ?? "";
  const name = psychicName(play.psychics, names, psychic.index);
  const answer = answerFor(seance, psychic);
  const decoys = play.table[psychic.found.length]?.filter((card) => card !== answer) ?? [];
  const pinned: Strip = {
    title: t("mysterium.answer_and_decoys", { name }),
    cards: [answer, ...decoys],
    marks: (card) => (
      <span class="mys-ribbon">{t(card === answer ? "mysterium.the_answer" : "mysterium.not_this")}</span>
    ),
  };
  const give = () => send({ type: "give_vision", hour: play.hour, psychic: psychic.index, cards: picked, note });
  return (
    <>
      {play.hour === 1 && <Hint id="mysterium.give">{t("mysterium.hint.give")}</Hint>}
      <div class="mys-haunt">
        <Seekers current={psychic.index} onChoose={props.onChoose} />
        <Target key={psychic.index} psychic={psychic} pinned={pinned} />
        <Hand pinned={pinned}>
          <Note note={note} onChange={(text) => setNotes({ ...notes, [psychic.index]: text })} />
        </Hand>
      </div>

      {props.children}
      <div class="dock mys-dock">
        <CrowButton />
        <Button kind="primary" wide disabled={!picked.length} onClick={give}>
          {picked.length ? t("mysterium.give", { count: picked.length, name }) : t("mysterium.pick_first")}
        </Button>
      </div>
    </>
  );
}

/** Everybody's answer at a glance, to share the hand among them. */
function Seekers({ current, onChoose }: { current: number; onChoose: (index: number) => void }) {
  const seance = useSeance();
  const { play, names } = seance;
  const { deck } = useGallery();
  return (
    <div class="mys-seekers" role="group" aria-label={t("mysterium.whose_vision")}>
      {sitters(play)
        .filter(isSeeking)
        .map((psychic) => {
          const { index, dreaming } = psychic;
          const answer = answerFor(seance, psychic);
          return (
            <button
              key={index}
              type="button"
              aria-pressed={index === current}
              disabled={dreaming}
              onClick={() => onChoose(index)}
            >
              <span class="mys-painting" aria-hidden="true">
                {deck[answer] && <Painting card={answer} kind={kindAt(psychic.found.length)} />}
              </span>
              <Pawn psychics={play.psychics} index={index} />
              <Name>{psychicName(play.psychics, names, index)}</Name>
              {dreaming && <Mark yes label={t("mysterium.given")} />}
            </button>
          );
        })}
    </div>
  );
}

function Target({ psychic, pinned }: { psychic: Sitter; pinned: Strip }) {
  const kind = kindAt(psychic.found.length);
  const [answer = "", ...decoys] = pinned.cards;
  const earlier = psychic.visions.flat();
  return (
    <section class={`mys-target mys-target-${kind}`}>
      <div>
        <h3 class="eyebrow">{t("mysterium.the_answer")}</h3>
        <Fit kind={kind}>
          <Card card={answer} kind={kind} class="mys-fresh" sharp viewer={<HandViewer pinned={pinned} />} />
        </Fit>
      </div>
      <div>
        <h3 class="eyebrow mys-dim">{t("mysterium.not_these")}</h3>
        <Fit kind={kind} class="mys-decoys">
          {decoys.map((card) => (
            <Card key={card} card={card} kind={kind} viewer={<HandViewer pinned={{ ...pinned, at: card }} />}>
              <CardMarks card={card} psychic={psychic} />
            </Card>
          ))}
        </Fit>
      </div>
      {earlier.length > 0 && (
        <div class="mys-earlier">
          <h3 class="eyebrow mys-dim">{t("mysterium.earlier")}</h3>
          <div class="mys-thumbs">
            {earlier.map((card) => (
              <Card key={card} card={card} kind="vision" viewer={<Comparison index={psychic.index} card={card} />} />
            ))}
          </div>
        </div>
      )}
    </section>
  );
}

/** All three answers of each psychic, to keep a good card for later. */
function Answers() {
  const { play, names } = useSeance();
  const [open, setOpen] = useState(false);
  return (
    <details class="mys-whole" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("mysterium.all_answers")}</summary>
      <div class="mys-sitters">
        {open &&
          play.answers.map((cards, index) => (
            <div key={index} class="mys-sitter">
              <div class="mys-sitter-name">
                <Pawn psychics={play.psychics} index={index} />
                <Name>{psychicName(play.psychics, names, index)}</Name>
              </div>
              <Trio cards={cards} />
            </div>
          ))}
      </div>
    </details>
  );
}

function VerdictDock() {
  const { play, send } = useSeance();
  const answerAll = () => send({ type: "give_verdict", hour: play.hour });
  return (
    <div class="dock mys-dock">
      <CrowButton />
      <Button kind="primary" wide disabled={play.phase !== "verdicts"} onClick={answerAll}>
        {t("mysterium.verdict.all")}
      </Button>
    </div>
  );
}
