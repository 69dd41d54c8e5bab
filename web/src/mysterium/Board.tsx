// Visions and candidates, with the pawns and tokens on them.
import { useState } from "preact/hooks";
import { Button, Emblem, sounds, t } from "../kit";
import { cardText } from "../pictures/names";
import { Advisers } from "./Advice";
import { Card, Pick, Slot } from "./Card";
import { kindAt, KINDS } from "./deck";
import { useGallery } from "./Gallery";
import { Mark, Pawn } from "./pieces";
import type { Psychic, Token } from "./protocol";
import { type IndexedPsychic, psychicName, psychicsOf, type Seance, underWay, useSeance } from "./seance";
import { type Cards, Spread } from "./Spread";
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
        {psychicsOf(play)
          .filter(({ pawn }) => pawn === card)
          .map(({ index }) => {
            const label = t("mysterium.pawn_of", { name: psychicName(play.psychics, names, index) });
            return <Pawn key={index} psychics={play.psychics} index={index} label={label} />;
          })}
      </span>
    </>
  );
}

function place({ play, send }: Seance, psychic: number, card: string): Promise<boolean> {
  sounds.tap();
  return send({ type: "place_pawn", hour: play.hour, psychic, card });
}

/** A psychic's visions, pinned beside the cards that they could mean. It opens at `card`, which may be either. */
export function Comparison({ index, card }: { index: number; card: string }) {
  const seance = useSeance();
  const { show } = useGallery();
  const { play, names } = seance;
  const psychic = play.psychics[index];
  const candidates = psychic && play.table[psychic.found.length];
  if (!psychic || !candidates) return null;
  const name = psychicName(play.psychics, names, index);
  const choose = async (chosen: string) => (await place(seance, index, chosen)) && show?.(null);
  return (
    <Viewer
      pinned={{
        title: psychic.seat === play.seat ? t("mysterium.your_vision") : t("mysterium.vision_of", { name }),
        cards: newestFirst(psychic),
        at: card,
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
        play.may.place_pawn.includes(index) && (
          <Button kind="primary" disabled={each === psychic.pawn} onClick={() => choose(each)}>
            {t(each === psychic.pawn ? "mysterium.pawn_is_here" : "mysterium.place_here")}
          </Button>
        )
      }
    />
  );
}

export const newestFirst = (psychic: Psychic): string[] => [...psychic.visions].reverse().flat();

/** A psychic's visions, after a place for this hour's if that is still to come or has failed to. */
export function visionsOf({ play }: Seance, psychic: IndexedPsychic): Cards {
  const newest = psychic.dreaming ? psychic.visions[psychic.visions.length - 1] : undefined;
  const faces = newestFirst(psychic).map((card) => (
    <Card
      key={card}
      card={card}
      kind="vision"
      class={newest?.includes(card) ? "mys-fresh" : ""}
      viewer={<Comparison index={psychic.index} card={card} />}
    />
  ));
  const isComing = !newest && play.phase === "visions";
  const missing = (
    <Slot key="missing" kind="vision">
      {isComing ? (
        <span class="mys-mist" role="img" aria-label={t("mysterium.vision_coming")} />
      ) : (
        t("mysterium.no_vision")
      )}
    </Slot>
  );
  const isMissing = isComing || newest?.length === 0 || !faces.length;
  return { items: isMissing ? [missing, ...faces] : faces, of: "vision", class: "mys-visions" };
}

/** The cards that a psychic chooses among, each with a ring for the pawn while that can be moved. */
export function candidatesOf(seance: Seance, psychic: IndexedPsychic): Cards {
  const { index, found } = psychic;
  const sent = underWay(seance, "place_pawn").find((move) => move.psychic === index)?.card;
  const pawn = sent ?? psychic.pawn;
  const kind = kindAt(found.length);
  const items = (seance.play.table[found.length] ?? []).map((card, position) => (
    <Card
      key={card}
      card={card}
      kind={kind}
      class={sent === card ? "mys-chosen mys-pending" : pawn === card ? "mys-chosen" : ""}
      viewer={<Comparison index={index} card={card} />}
    >
      <CardMarks card={card} psychic={psychic} />
      <Advisers card={card} psychic={index} />
      {seance.play.may.place_pawn.includes(index) && (
        <Pick
          label={t("mysterium.place_on", {
            card: cardText(card).label ?? t("mysterium.numbered", { kind, number: position + 1 }),
          })}
          pressed={pawn === card}
          onClick={() => place(seance, index, card)}
        />
      )}
    </Card>
  ));
  return { items, of: kind, weight: 1.6, naming: 0.45, class: "mys-candidates" };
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
          const items = strip.cards.map((card) => (
            <Card key={card} card={card} kind={kind} viewer={<Viewer main={{ ...strip, at: card }} />}>
              <CardMarks card={card} />
            </Card>
          ));
          return <Spread key={kind} plan={{ items, of: kind, title: strip.title, naming: 0.5 }} />;
        })}
    </details>
  );
}
