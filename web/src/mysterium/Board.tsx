// Visions and candidates, with the pawns and tokens on them.
import { type ComponentChildren, Fragment } from "preact";
import { useState } from "preact/hooks";
import { Button, Emblem, sounds, t } from "../kit";
import { Advisers } from "./Advice";
import { Card, Slot } from "./Card";
import { kindAt, KINDS } from "./deck";
import { Fit } from "./Fit";
import { useGallery } from "./Gallery";
import { Mark, Pawn } from "./pieces";
import type { Psychic, Token } from "./protocol";
import { isOpen, psychicName, type Seance, type Sitter, sitters, useSeance } from "./seance";
import { Viewer } from "./Viewer";

export function Tokens(props: { tokens: Token[]; psychics: Psychic[]; names: string[] }) {
  return (
    <span class="mys-tokens">
      {props.tokens.map(({ owner, agrees }) => {
        const name = psychicName(props.psychics, props.names, owner);
        const label = t(agrees ? "mysterium.token.agrees" : "mysterium.token.disagrees", { name });
        return (
          <span key={`${owner} ${agrees}`} class="mys-token" role="img" aria-label={label} title={label}>
            <Emblem seat={props.psychics[owner]?.seat} />
            <Mark yes={agrees} />
          </span>
        );
      })}
    </span>
  );
}

/** The pawns on a card, and whether the ghost has denied it to this psychic. */
export function CardMarks({ card, psychic }: { card: string; psychic?: Psychic }) {
  const { play, names } = useSeance();
  return (
    <>
      {psychic?.wrong.includes(card) && (
        <span class="mys-denied">
          <Mark yes={false} label={t("mysterium.denied")} />
        </span>
      )}
      <span class="mys-pawns">
        {sitters(play)
          .filter(({ pawn }) => pawn === card)
          .map(({ index }) => {
            const label = t("mysterium.pawn_of", { name: psychicName(play.psychics, names, index) });
            return <Pawn key={index} psychics={play.psychics} index={index} label={label} />;
          })}
      </span>
    </>
  );
}

function mayPlace({ play }: Seance, psychic: Psychic): boolean {
  return psychic.seat === play.seat && psychic.dreaming && isOpen(play);
}

function place({ play, send }: Seance, psychic: Sitter, card: string): Promise<boolean> {
  sounds.tap();
  return send({ type: "place_pawn", hour: play.hour, psychic: psychic.index, card });
}

/** A psychic's visions, pinned beside the cards that they could mean. It opens at `card`, which may be either. */
export function Comparison({ index, card }: { index: number; card: string }) {
  const seance = useSeance();
  const { show } = useGallery();
  const { play, names } = seance;
  const psychic = sitters(play)[index];
  const candidates = psychic && play.table[psychic.found.length];
  if (!psychic || !candidates) return null;
  const visions = psychic.visions.flat();
  const name = psychicName(play.psychics, names, index);
  const choose = async (chosen: string) => (await place(seance, psychic, chosen)) && show?.(null);
  return (
    <Viewer
      pinned={{
        title: psychic.seat === play.seat ? t("mysterium.your_vision") : t("mysterium.vision_of", { name }),
        cards: visions,
        at: visions.includes(card) ? card : psychic.visions.at(-1)?.[0],
      }}
      main={{
        title: t(`mysterium.kinds.${kindAt(psychic.found.length)}`),
        cards: candidates,
        at: candidates.includes(card) ? card : (psychic.pawn ?? undefined),
        marks: (each) => (
          <>
            <CardMarks card={each} psychic={psychic} />
            {play.answers[index]?.includes(each) && <span class="mys-ribbon">{t("mysterium.the_answer")}</span>}
          </>
        ),
      }}
      action={(each) =>
        mayPlace(seance, psychic) && (
          <Button kind="primary" disabled={each === psychic.pawn} onClick={() => choose(each)}>
            {t(each === psychic.pawn ? "mysterium.pawn_is_here" : "mysterium.place_here")}
          </Button>
        )
      }
    />
  );
}

/** The cards of a psychic's visions, newest first, and a place for the one that is still to come. */
export function visionCards(seance: Seance, psychic: Sitter) {
  const newest = psychic.dreaming ? psychic.visions.at(-1) : undefined;
  const cards = [...psychic.visions].reverse().flat();
  const faces = cards.map((card) => (
    <Card
      key={card}
      card={card}
      kind="vision"
      class={newest?.includes(card) ? "mys-fresh" : ""}
      viewer={<Comparison index={psychic.index} card={card} />}
    />
  ));
  if (psychic.dreaming || seance.play.phase !== "visions") return faces;
  const awaited = (
    <Slot key="awaited" kind="vision">
      <span class="mys-mist" role="img" aria-label={t("mysterium.vision_coming")} />
    </Slot>
  );
  return [awaited, ...faces];
}

/** The cards that a psychic chooses among. For one's own psychic each has a button for the pawn. */
export function Candidates({ psychic }: { psychic: Sitter }) {
  const seance = useSeance();
  const kind = kindAt(psychic.found.length);
  return (
    <Fit kind={kind} class="mys-candidates">
      {seance.play.table[psychic.found.length]?.map((card, position) => (
        <Card
          key={card}
          card={card}
          kind={kind}
          class={psychic.pawn === card ? "mys-chosen" : ""}
          viewer={<Comparison index={psychic.index} card={card} />}
        >
          <CardMarks card={card} psychic={psychic} />
          <Advisers card={card} />
          {mayPlace(seance, psychic) && (
            <Pick
              label={t(`mysterium.place_on.${kind}`, { number: position + 1 })}
              pressed={psychic.pawn === card}
              onClick={() => place(seance, psychic, card)}
            />
          )}
        </Card>
      ))}
    </Fit>
  );
}

/** The round button in a card's corner. The rest of the card only enlarges it. */
export function Pick(props: { label: string; pressed: boolean; onClick: () => void; children?: ComponentChildren }) {
  return (
    <button
      type="button"
      class="mys-pick"
      aria-label={props.label}
      aria-pressed={props.pressed}
      onClick={props.onClick}
    >
      <span>{props.pressed && (props.children ?? <Mark yes />)}</span>
    </button>
  );
}

/** Every card on the table. Its pictures load only once it is opened. */
export function WholeTable({ startsOpen = false }: { startsOpen?: boolean }) {
  const { play } = useSeance();
  const [open, setOpen] = useState(startsOpen);
  return (
    <details class="mys-whole" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("mysterium.whole_table")}</summary>
      {open &&
        KINDS.map((kind, stage) => {
          const strip = { title: t(`mysterium.kinds.${kind}`), cards: play.table[stage] ?? [] };
          return (
            <Fragment key={kind}>
              <h3 class="eyebrow">{strip.title}</h3>
              <div class="mys-thumbs">
                {strip.cards.map((card) => (
                  <Card key={card} card={card} kind={kind} viewer={<Viewer main={{ ...strip, at: card }} />}>
                    <CardMarks card={card} />
                  </Card>
                ))}
              </div>
            </Fragment>
          );
        })}
    </details>
  );
}
