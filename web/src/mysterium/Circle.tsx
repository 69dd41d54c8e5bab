// The psychics round the table: each one's visions and guess, and what can be done about them.
import { useRef } from "preact/hooks";
import { Button, Icon, Name, sounds, t } from "../kit";
import { Comparison, Tokens, visionCards } from "./Board";
import { Card, Slot, Trio } from "./Card";
import { kindAt } from "./deck";
import { Mark, Pawn, Progress } from "./pieces";
import { isGhost, isOpen, isSeeking, ownSitters, psychicName, reasonText, type Sitter, useSeance } from "./seance";

export function Circle({ psychics, title }: { psychics: Sitter[]; title: string }) {
  if (!psychics.length) return null;
  return (
    <section class="mys-circle">
      <h3 class="eyebrow">{title}</h3>
      <ul class="mys-sitters">
        {psychics.map((psychic) => (
          <SitterPanel key={psychic.index} psychic={psychic} />
        ))}
      </ul>
    </section>
  );
}

export function SitterName({ psychic }: { psychic: Sitter }) {
  const { play, players, names } = useSeance();
  const member = players[psychic.seat];
  const byBot = member?.bot || member?.stand_in;
  return (
    <div class="mys-sitter-name">
      <Pawn psychics={play.psychics} index={psychic.index} />
      <Name>{psychicName(play.psychics, names, psychic.index)}</Name>
      {byBot && <span class="tag">{t("kit.bot")}</span>}
      {member?.away && !byBot && <span class="tag tag-warn">{t("kit.away")}</span>}
      {play.ready.includes(psychic.seat) && (
        <span class="tag mys-ready">
          <Icon name="check" /> {t("mysterium.is_ready")}
        </span>
      )}
      <Progress found={psychic.found.length} />
    </div>
  );
}

function SitterPanel({ psychic }: { psychic: Sitter }) {
  const seance = useSeance();
  const { play, names } = seance;
  const name = psychicName(play.psychics, names, psychic.index);
  const verdict = play.phase === "verdicts" && play.verdicts.find((each) => each.psychic === psychic.index);
  const kind = kindAt(verdict ? verdict.stage : psychic.found.length);
  const guess = verdict ? verdict.guess : psychic.pawn;
  const viewer = guess && !verdict ? <Comparison index={psychic.index} card={guess} /> : undefined;
  // A right guess discards the visions, but they should lie beside it for as long as its verdict shows.
  const held = useRef<string[]>([]);
  if (!verdict) held.current = [...psychic.visions].reverse().flat();
  const visions =
    verdict && verdict.right
      ? held.current.map((card) => <Card key={card} card={card} kind="vision" />)
      : visionCards(seance, psychic);
  return (
    <li class="mys-sitter" aria-label={name}>
      <SitterName psychic={psychic} />
      {isSeeking(psychic) || verdict ? (
        <div class="mys-sitter-cards">
          <div class="mys-thumbs">{visions}</div>
          <span class="mys-thread" />
          {guess ? (
            <Card key={guess} card={guess} kind={kind} class="mys-guess" viewer={viewer}>
              {verdict && <Stamp right={verdict.right} />}
            </Card>
          ) : (
            <Slot kind={kind}>{t("mysterium.no_guess")}</Slot>
          )}
          {isGhost(play) ? <GhostsAnswer psychic={psychic} /> : <TokenButtons psychic={psychic} name={name} />}
        </div>
      ) : (
        <Trio cards={psychic.found} />
      )}
      {play.bots.includes(psychic.seat) && isSeeking(psychic) && (
        <p class="mys-reason">{psychic.reason && reasonText(psychic.reason)}</p>
      )}
      <Tokens tokens={verdict ? verdict.tokens : psychic.tokens} psychics={play.psychics} names={names} />
    </li>
  );
}

export function Stamp({ right }: { right: boolean }) {
  return (
    <span class="mys-stamp">
      <Mark yes={right} label={t(right ? "mysterium.right" : "mysterium.wrong")} />
    </span>
  );
}

function TokenButtons({ psychic, name }: { psychic: Sitter; name: string }) {
  const { play, send } = useSeance();
  const [me] = ownSitters(play);
  if (!me || !play.track.length) return null;
  const card = psychic.pawn;
  const placed = psychic.tokens.find((token) => token.owner === me.index)?.agrees;
  function put(agrees: boolean | null) {
    sounds.tap();
    if (card) void send({ type: "place_token", hour: play.hour, psychic: psychic.index, card, agrees });
  }
  return (
    <div class="mys-bets">
      {[true, false].map((agrees) => (
        <Button
          key={agrees}
          aria-label={t(agrees ? "mysterium.token.agree" : "mysterium.token.disagree", { name })}
          aria-pressed={placed === agrees}
          disabled={!card || !isOpen(play) || (placed !== agrees && !(agrees ? me.agree : me.disagree))}
          onClick={() => put(placed === agrees ? null : agrees)}
        >
          <Mark yes={agrees} />
        </Button>
      ))}
    </div>
  );
}

/** Whether the guess is right, and in its time the button that knocks so. It keeps its place, for a double tap. */
function GhostsAnswer({ psychic }: { psychic: Sitter }) {
  const { play, names, send } = useSeance();
  const right = psychic.pawn === play.answers[psychic.index]?.[psychic.found.length];
  const name = psychicName(play.psychics, names, psychic.index);
  const word = t(right ? "mysterium.right" : "mysterium.wrong");
  if (play.phase !== "verdicts" || !psychic.dreaming) {
    return psychic.pawn || play.phase === "verdicts" ? (
      <div class="mys-answer">{psychic.pawn && [<Mark key="mark" yes={right} />, word]}</div>
    ) : null;
  }
  return (
    <Button
      class="mys-answer"
      aria-label={t(right ? "mysterium.verdict.yes_to" : "mysterium.verdict.no_to", { name })}
      onClick={() => send({ type: "give_verdict", hour: play.hour, psychic: psychic.index })}
    >
      <Mark yes={right} />
      {t(right ? "mysterium.verdict.yes" : "mysterium.verdict.no")}
    </Button>
  );
}
