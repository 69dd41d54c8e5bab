// A turn as it lies on the table: who plays, their two cards, and the three attempts.
import "./chain.css";
import { Player, t } from "../kit";
import type { MemberView } from "../shell/protocol";
import { verdictText } from "./appeals";
import { Glyph } from "./art/Glyph";
import { Card, CardBack, Ruler, Token, Word } from "./pieces";
import { ATTEMPTS, cuesOf, leastPoints, melded } from "./play";
import type { PlayView, Turn } from "./protocol";
import type { Explained } from "./Why";

interface ChainProps {
  turn: Turn;
  players: MemberView[];
  /** The view, while this turn is being played. */
  live?: PlayView;
  onWhy?: (explained: Explained) => void;
}

export function Chain(props: ChainProps) {
  const { turn, players, live } = props;
  return (
    <div class="md-chain">
      <div class="md-partners">
        {turn.pair.map((seat, place) => {
          const card = turn.cards[place];
          const isNext = live?.phase === "cards" && place === turn.cards.length;
          return (
            <div key={seat} class="md-partner">
              <Player member={players[seat]} />
              <div class={`md-place ${isNext ? "md-place-next" : ""}`}>
                {card === undefined ? <Glyph name="spark" /> : <Card word={card} />}
              </div>
            </div>
          );
        })}
      </div>
      <ol class="md-attempts" aria-label={t("medium.attempts")}>
        {ATTEMPTS.map((index) => (live || turn.attempts[index]) && <Row key={index} index={index} {...props} />)}
      </ol>
    </div>
  );
}

const isOpen = (live: PlayView | undefined, index: number) =>
  live !== undefined && index === live.turn.attempts.length && !["cards", "result", "over"].includes(live.phase);

function Row(props: ChainProps & { index: number }) {
  const { turn, players, live, index } = props;
  const attempt = turn.attempts[index];
  const isCue = isOpen(live, index + 1);
  const isDisputed = live?.phase === "vote" && index === turn.attempts.length - 1;
  const state = attempt ? (melded(turn, attempt) ? "meld" : "miss") : isOpen(live, index) ? "open" : "later";
  const least = leastPoints(index);
  return (
    <li class={`md-attempt md-attempt-${state} ${isCue ? "md-attempt-cue" : ""}`}>
      <Slip {...props} seat={turn.pair[0]} />
      <span class="md-stake">
        {state === "miss" && isDisputed ? (
          <b class="md-unequal" aria-hidden="true">
            ?
          </b>
        ) : state === "miss" ? (
          <span class="md-unequal" role="img" aria-label={t("medium.no_match")}>
            <Glyph name="unequal" />
          </span>
        ) : (
          <>
            <Token attempt={index} />
            <span aria-hidden="true">{t("medium.range", { least, most: least + 1 })}</span>
          </>
        )}
      </span>
      <Slip {...props} seat={turn.pair[1]} />
      {index === 0 && turn.linker !== null && (
        <div class="md-linker">
          <span class="md-linker-name">
            <Glyph name="link" />
            <span class="sr-only">{t("medium.link")}</span>
            <Player member={players[turn.linker]} bare />
          </span>
          <span class="md-stake">{attempt?.matched.includes(turn.linker) && <Token attempt={0} />}</span>
          <Slip {...props} seat={turn.linker} />
        </div>
      )}
      {attempt?.verdicts.map((verdict) => (
        <p key={verdict.seats.join()} class="md-verdict">
          {verdictText(verdict, players[verdict.seats[0]]?.name ?? "")}
        </p>
      ))}
    </li>
  );
}

/** One speaker's word. It is the same element before and after the reveal, so that it can turn over. */
function Slip({ turn, players, live, onWhy, index, seat }: ChainProps & { index: number; seat: number }) {
  const attempt = turn.attempts[index];
  const said = attempt?.said.find((each) => each.seat === seat && !each.cut_off);
  const name = players[seat]?.name ?? "";
  const word = said?.word;
  const reason = said?.reason;
  const isWaiting = live !== undefined && isOpen(live, index);
  const isSealed = isWaiting ? live.committed.includes(seat) && !turn.spoken : Boolean(word);
  return (
    <div class={`md-slip ${said ? "md-slip-up" : ""} ${attempt?.matched.includes(seat) ? "md-slip-matched" : ""}`}>
      <Ruler />
      <div class="md-slip-under">
        {isSealed && <CardBack />}
        {isWaiting && <Waiting play={live} seat={seat} />}
      </div>
      <div class="md-slip-face">
        {said && <span class="sr-only">{t("medium.said_by", { name })}</span>}
        {word && <Word>{word}</Word>}
        {word === "" && <i>{t("medium.slip.aloud")}</i>}
        {word === null && <i>{t("medium.slip.silent")}</i>}
        {word && reason && onWhy && (
          <button
            type="button"
            class="md-why-button"
            aria-label={t("medium.why.title", { name, word })}
            onClick={() => onWhy({ name, word, reason, cues: cuesOf(turn, index) })}
          >
            <span>{t("medium.why")}</span>
          </button>
        )}
      </div>
    </div>
  );
}

function Waiting({ play, seat }: { play: PlayView; seat: number }) {
  if (play.passed.includes(seat)) return <i>{t("medium.slip.passed")}</i>;
  if (play.turn.spoken && play.committed.includes(seat)) return <Glyph name="voice" />;
  if (!play.committed.includes(seat)) return <i class="md-thinking">{t("medium.slip.thinking")}</i>;
  return <span class="sr-only">{t("medium.slip.ready")}</span>;
}
