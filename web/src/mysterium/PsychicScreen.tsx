// An hour, for a psychic or someone watching.
import { useState } from "preact/hooks";
import { Button, Hint, Icon, t, useChange, useReducedMotion } from "../kit";
import { AskBot } from "./Advice";
import { Candidates, Tokens, visionCards, WholeTable } from "./Board";
import { Trio } from "./Card";
import { Circle } from "./Circle";
import { kindAt } from "./deck";
import { Fit } from "./Fit";
import { Mark, Pawn, Progress } from "./pieces";
import { isOpen, isSeeking, ownSitters, type Sitter, sitters, twin, useSeance } from "./seance";
import { Track } from "./Status";

export function PsychicScreen() {
  const { play } = useSeance();
  const own = ownSitters(play);
  const [chosen, setChosen] = useState<number | null>(null);
  useChange(play.hour, () => setChosen(null));
  const me = own.find(({ index }) => index === chosen) ?? own.find(isSeeking) ?? own[0];
  const others = sitters(play).filter(({ seat }) => seat !== play.seat);
  const isLearningToBet = me && play.track.length > 0 && play.hour <= 2;
  const first = own.length > 1 ? "twins" : "pawn";
  return (
    <>
      {me && play.hour === 1 && <Hint id={`mysterium.${first}`}>{t(`mysterium.hint.${first}`)}</Hint>}
      {own.length > 1 && <Twins own={own} me={me} onChoose={setChosen} />}
      {me && (isSeeking(me) ? <Search key={me.index} me={me} /> : <Sleeve me={me} />)}

      {isLearningToBet && <Hint id="mysterium.tokens">{t("mysterium.hint.tokens")}</Hint>}
      <Circle psychics={others} title={t(me ? "mysterium.other_psychics" : "mysterium.psychics")} />
      <Track />
      <WholeTable startsOpen={!me} />
      {me && <Dock me={me} own={own} onChoose={setChosen} />}
    </>
  );
}

interface Choosing {
  own: Sitter[];
  onChoose: (index: number) => void;
}

function Twins({ own, me, onChoose }: Choosing & { me: Sitter | undefined }) {
  const { play } = useSeance();
  return (
    <div class="mys-twins">
      {own.map(({ index, found, pawn }) => (
        <Button key={index} aria-pressed={index === me?.index} onClick={() => onChoose(index)}>
          <Pawn psychics={play.psychics} index={index} />
          {t("mysterium.psychic_number", { number: twin(play.psychics, index) })}
          {pawn ? <Mark yes label={t("mysterium.placed")} /> : <Progress found={found.length} />}
        </Button>
      ))}
    </div>
  );
}

function Search({ me }: { me: Sitter }) {
  const seance = useSeance();
  const { play, names } = seance;
  const visions = visionCards(seance, me);
  return (
    <section class="mys-search">
      <div class="mys-dream">
        <div class="mys-heading">
          <h3 class="eyebrow">{t("mysterium.your_vision")}</h3>
          <Progress found={me.found.length} />
        </div>
        <Fit kind="vision" class="mys-visions">
          {visions}
        </Fit>
        {me.dreaming && !visions.length && <p class="mys-no-vision">{t("mysterium.no_vision")}</p>}
      </div>
      <div>
        <div class="mys-heading">
          <h3 class="eyebrow">{t(`mysterium.which.${kindAt(me.found.length)}`)}</h3>
          <Tokens tokens={me.tokens} psychics={play.psychics} names={names} />
          {me.dreaming && isOpen(play) && <AskBot />}
        </div>
        <Candidates psychic={me} />
      </div>
    </section>
  );
}

function Sleeve({ me }: { me: Sitter }) {
  return (
    <section class="mys-sleeve">
      <h3 class="eyebrow">{t("mysterium.all_found")}</h3>
      <Trio cards={me.found} sharp />
    </section>
  );
}

function Dock({ me, own, onChoose }: Choosing & { me: Sitter }) {
  const { play, send } = useSeance();
  const behavior = useReducedMotion() ? "auto" : "smooth";
  const unplaced = own.filter(({ dreaming, pawn }) => dreaming && !pawn);
  const next = unplaced.find(({ index }) => index !== me.index);
  const isReady = play.ready.includes(me.seat);
  const setReady = (ready: boolean) => send({ type: "ready", hour: play.hour, ready });
  const mayBeReady = play.phase === "guesses" && play.waiting_for.includes(me.seat) && !unplaced.length;
  return (
    <div class="dock mys-dock">
      {play.track.length > 0 && !isReady && (
        <Button
          class="mys-purse"
          onClick={() => document.querySelector(".mys-search + *, .mys-sleeve + *")?.scrollIntoView({ behavior })}
        >
          {t("mysterium.token.bet")} <Mark yes label={t("mysterium.token.to_agree")} /> {me.agree}{" "}
          <Mark yes={false} label={t("mysterium.token.to_disagree")} /> {me.disagree}
        </Button>
      )}
      {isReady && <Button onClick={() => setReady(false)}>{t("mysterium.not_ready")}</Button>}
      {next && isOpen(play) && (me.pawn || !me.dreaming) ? (
        <Button key="next" kind="primary" wide onClick={() => onChoose(next.index)}>
          {t("mysterium.next_psychic", { number: twin(play.psychics, next.index) })} <Icon name="next" />
        </Button>
      ) : (
        <Button key="ready" kind="primary" wide disabled={!mayBeReady} onClick={() => setReady(true)}>
          {isReady && <Icon name="check" />}
          {t(isReady ? "mysterium.you_are_ready" : "mysterium.ready")}
        </Button>
      )}
    </div>
  );
}
