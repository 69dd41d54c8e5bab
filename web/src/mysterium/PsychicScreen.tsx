// An hour, for a psychic or someone watching.
import { Button, Hint, Icon, t, useReducedMotion } from "../kit";
import { AskBot } from "./Advice";
import { candidatesOf, Tokens, visionsOf, WholeTable } from "./Board";
import { Circle } from "./Circle";
import { Trio } from "./Groups";
import { Mark, Pawn, Progress } from "./pieces";
import { MoveButton, Screen } from "./Screen";
import { type IndexedPsychic, isSeeking, ownPsychics, psychicsOf, twin, useSeance, yetToGuess } from "./seance";
import { Spread } from "./Spread";
import { Status, Track } from "./Status";

export function PsychicScreen() {
  const { play, draft } = useSeance();
  const own = ownPsychics(play);
  const me = own.find(({ index }) => index === draft.psychic) ?? own.find(isSeeking) ?? own[0];
  const others = psychicsOf(play).filter(({ seat }) => seat !== play.seat);
  const top = (
    <>
      <Status>{me && play.may.place_pawn.includes(me.index) && <AskBot psychic={me.index} />}</Status>
      <FirstHint twins={own.length > 1} />
      {me && own.length > 1 && <Twins own={own} me={me} />}
    </>
  );
  const search = me && isSeeking(me) && (
    <>
      {top}
      <Search key={me.index} me={me} />
    </>
  );
  return (
    <Screen first={search} dock={me && <Dock me={me} />}>
      {!search && top}
      {!search && me && (
        <section class="mys-sleeve">
          <h3 class="eyebrow">{t("mysterium.all_found")}</h3>
          <Trio cards={me.found} />
        </section>
      )}
      <Circle psychics={others} title={t(me ? "mysterium.other_psychics" : "mysterium.psychics")} />
      <Track />
      <WholeTable startsOpen={!me} />
    </Screen>
  );
}

/** One hint at a time: how to guess, and once that is done, how to bet. */
function FirstHint({ twins }: { twins: boolean }) {
  const { play } = useSeance();
  const [me] = ownPsychics(play);
  const mayBet = me?.pawn && play.may.agree.length > 0;
  const about = mayBet ? "tokens" : twins ? "twins" : "pawn";
  if (!me || play.hour > (mayBet ? 2 : 1)) return null;
  return (
    <Hint key={about} id={`mysterium.${about}`}>
      {t(`mysterium.hint.${about}`)}
    </Hint>
  );
}

function Twins({ own, me }: { own: IndexedPsychic[]; me: IndexedPsychic }) {
  const { play, redraft } = useSeance();
  return (
    <div class="mys-twins">
      {own.map(({ index, found, pawn }) => (
        <Button key={index} aria-pressed={index === me.index} onClick={() => redraft({ psychic: index })}>
          <Pawn psychics={play.psychics} index={index} />
          <span class="name">{t("mysterium.psychic_number", { number: twin(play.psychics, index) })}</span>
          {pawn ? <Mark yes label={t("mysterium.placed")} /> : <Progress found={found.length} />}
        </Button>
      ))}
    </div>
  );
}

function Search({ me }: { me: IndexedPsychic }) {
  const seance = useSeance();
  const { play, names } = seance;
  const title = (
    <>
      {t("mysterium.your_vision")}{" "}
      {me.tokens.length ? (
        <Tokens tokens={me.tokens} psychics={play.psychics} names={names} />
      ) : (
        <Progress found={me.found.length} />
      )}
    </>
  );
  return <Spread steady class="mys-search" plan={[{ ...visionsOf(seance, me), title }, candidatesOf(seance, me)]} />;
}

function Dock({ me }: { me: IndexedPsychic }) {
  const { play, send, redraft } = useSeance();
  const behavior = useReducedMotion() ? "auto" : "smooth";
  const unplaced = yetToGuess(play);
  const next = unplaced.every(({ index }) => index !== me.index) && unplaced[0];
  const isReady = play.ready.includes(me.seat);
  const isAwaited = play.may.ready && play.waiting_for.includes(me.seat);
  const ready = { type: "ready", hour: play.hour } as const;
  function goToBets() {
    const circle = document.querySelector<HTMLElement>(".mys-circle");
    circle?.focus({ preventScroll: true });
    circle?.scrollIntoView({ behavior });
  }
  return (
    <>
      {next ? (
        <Button key="next" kind="primary" wide onClick={() => redraft({ psychic: next.index })}>
          {t("mysterium.next_psychic", { number: twin(play.psychics, next.index) })} <Icon name="next" />
        </Button>
      ) : (
        <MoveButton move={isAwaited && !unplaced.length && ready}>
          {isReady && <Icon name="check" />}
          {t(isReady ? "mysterium.you_are_ready" : "mysterium.ready")}
        </MoveButton>
      )}
      {isReady && <Button onClick={() => send({ ...ready, ready: false })}>{t("mysterium.not_ready")}</Button>}
      {play.track.length > 0 && !isReady && (
        <Button class="mys-purse" onClick={goToBets}>
          {t("mysterium.token.bet")} <Mark yes label={t("mysterium.token.to_agree")} /> {me.agree}{" "}
          <Mark yes={false} label={t("mysterium.token.to_disagree")} /> {me.disagree}
        </Button>
      )}
    </>
  );
}
