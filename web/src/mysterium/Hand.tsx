// The ghost's hand, and what goes with picking from it.
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { Button, Confirm, sounds, t } from "../kit";
import { Pick } from "./Board";
import { Card } from "./Card";
import { Fit } from "./Fit";
import { Crow } from "./pieces";
import { type Seance, useSeance } from "./seance";
import { type Strip, Viewer } from "./Viewer";

const NOTE_LENGTH = 200;

function toggle({ picked, setPicked }: Seance, card: string): void {
  sounds.card();
  setPicked(picked.includes(card) ? picked.filter((each) => each !== card) : [...picked, card]);
}

/** The hand, to swipe past an answer. */
export function HandViewer({ pinned, card }: { pinned?: Strip; card?: string }) {
  const seance = useSeance();
  const { play, picked } = seance;
  return (
    <Viewer
      pinned={pinned}
      main={{ title: t("mysterium.hand"), cards: play.hand, at: card }}
      action={(each) => (
        <Button
          kind={picked.includes(each) ? "plain" : "primary"}
          icon={picked.includes(each) ? "check" : "plus"}
          onClick={() => toggle(seance, each)}
        >
          {t(picked.includes(each) ? "mysterium.unpick" : "mysterium.pick")}
        </Button>
      )}
    />
  );
}

interface HandProps {
  pinned?: Strip;
  /** The mark on the card that was picked first, second and so on. */
  badge?: (place: number) => ComponentChildren;
  children?: ComponentChildren;
}

export function Hand({ pinned, badge, children }: HandProps) {
  const seance = useSeance();
  const { play, picked } = seance;
  return (
    <section class="mys-hand">
      <h3 class="eyebrow">{t("mysterium.hand")}</h3>
      <Fit kind="vision">
        {play.hand.map((card, place) => (
          <Card
            key={card}
            card={card}
            kind="vision"
            class={`mys-dealt ${picked.includes(card) ? "mys-chosen" : ""}`}
            viewer={<HandViewer pinned={pinned} card={card} />}
          >
            <Pick
              label={t("mysterium.pick_number", { number: place + 1 })}
              pressed={picked.includes(card)}
              onClick={() => toggle(seance, card)}
            >
              {badge?.(picked.indexOf(card))}
            </Pick>
          </Card>
        ))}
      </Fit>
      {children}
    </section>
  );
}

export function Note({ note, onChange }: { note: string; onChange: (note: string) => void }) {
  const id = useId();
  return (
    <div class="mys-note">
      <label class="sr-only" for={id}>
        {t("mysterium.note.label")}
      </label>
      <input
        id={id}
        class="input"
        dir="auto"
        autocomplete="off"
        maxLength={NOTE_LENGTH}
        placeholder={t("mysterium.note.placeholder")}
        value={note}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </div>
  );
}

export function CrowButton() {
  const { play, picked, send, setPicked } = useSeance();
  const [asking, setAsking] = useState(false);
  const cards = picked.length ? picked : play.hand;
  const spend = async () => (await send({ type: "spend_crow", crow: play.crows_used, cards })) && setPicked([]);
  return (
    <>
      <Button class="mys-swap" disabled={!play.crows_left || !cards.length} onClick={() => setAsking(true)}>
        <Crow /> {t("mysterium.crow.swap")}
      </Button>
      {asking && (
        <Confirm
          title={t("mysterium.crow.title")}
          action={t("mysterium.crow.confirm", { count: cards.length })}
          onConfirm={spend}
          onClose={() => setAsking(false)}
        >
          <p>
            {t(picked.length ? "mysterium.crow.picked" : "mysterium.crow.whole")}{" "}
            {t(play.difficulty === "easy" ? "mysterium.crow.hourly" : "mysterium.crow.left", {
              count: play.crows_left,
            })}
          </p>
          <div class="mys-thumbs">
            {cards.map((card) => (
              <Card key={card} card={card} kind="vision" />
            ))}
          </div>
        </Confirm>
      )}
    </>
  );
}
