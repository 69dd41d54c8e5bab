// Every chain of words in a finished game, and the best melds.
import "./result.css";
import { useState } from "preact/hooks";
import { list, Name, t } from "../kit";
import type { RecapProps } from "../shell/game";
import { Glyph } from "./art/Glyph";
import { Card, TurnedToken } from "./pieces";
import type { Recap as Story, RecapTurn } from "./protocol";
import { Ranking } from "./Result";
import { because, Why, type Explained } from "./Why";

interface TurnProps {
  turn: RecapTurn;
  /** Who was in each seat at the time. */
  names: string[];
}

const pairName = ({ turn, names }: TurnProps) => list(turn.pair.map((seat) => names[seat] ?? ""));

export function Recap({ recap, names, nameAt }: RecapProps<Story>) {
  const turns = recap.turns.map((turn, index) => ({ turn, names: names.map((_, seat) => nameAt(seat, index)) }));
  const best = recap.best.flatMap((index) => turns[index] ?? []);
  return (
    <div class="md-recap">
      {best.length > 0 && (
        <>
          <h3 class="eyebrow">{t("medium.recap.best")}</h3>
          <ul class="md-best">
            {best.map((each) => (
              <BestMeld key={each.turn.cards.join()} {...each} />
            ))}
          </ul>
        </>
      )}
      <h3 class="eyebrow">{t("medium.scores")}</h3>
      <Ranking scores={recap.scores} names={names} />
      <h3 class="eyebrow">{t("medium.recap.turns")}</h3>
      <ol class="md-stories">
        {turns.map((each, index) => (
          <TurnStory key={index} number={index + 1} {...each} />
        ))}
      </ol>
    </div>
  );
}

function BestMeld(props: TurnProps) {
  const { cards, words, points } = props.turn;
  const word = words[words.length - 1]?.[0];
  return (
    <li>
      {cards.map((card) => (
        <Card key={card} word={card} />
      ))}
      <p class="md-best-word">
        {word && <Name>{word}</Name>} <TurnedToken value={points} />
      </p>
      <p class="soft small">{pairName(props)}</p>
    </li>
  );
}

/** What else happened in a turn. A Psychic Link comes last. */
export function remarksOn({ turn, names }: TurnProps): string[] {
  const word = turn.words[0]?.[2] ?? "";
  const link = word ? (turn.link_appealed ? "medium.recap.link_appealed" : "medium.recap.link") : "medium.linked";
  return [
    turn.appealed ? t("medium.recap.appealed") : "",
    turn.cleared === null ? "" : t("medium.cleared", { name: names[turn.cleared] ?? "" }),
    turn.linker === null ? "" : t(link, { name: names[turn.linker] ?? "", word }),
  ].filter(Boolean);
}

function TurnStory({ number, ...props }: TurnProps & { number: number }) {
  const { turn, names } = props;
  return (
    <li class="md-story">
      <p class="md-story-head">
        <span>{t("medium.recap.turn", { number, names: turn.pair.map((seat) => names[seat] ?? "") })}</span>
        {turn.points > 0 ? <TurnedToken value={turn.points} /> : <i>{t("medium.banner.miss")}</i>}
      </p>
      <Words words={turn.cards} kind="cards" />
      {turn.words.map((words, index) => (
        <div key={index}>
          <Attempt {...props} words={words} index={index} />
          <Reasons {...props} index={index} />
        </div>
      ))}
      {remarksOn(props).map((remark, index, all) => (
        <p key={index} class="md-story-note">
          {remark} {index === all.length - 1 && turn.link_points > 0 && <TurnedToken value={turn.link_points} />}
        </p>
      ))}
    </li>
  );
}

function Attempt({ turn, names, words, index }: TurnProps & { words: (string | null)[]; index: number }) {
  const partners = turn.pair.map((seat, place) => ({ seat, word: words[place] }));
  if (partners.every(({ word }) => word))
    return <Words words={words} kind={index + 1 === turn.meld ? "meld" : "miss"} />;
  // A silence is told in sentences, which can say whose it was. Words that were said aloud are not known.
  return (
    <>
      {partners
        .filter(({ seat, word }) => word || (word === null && !turn.cut_off.includes(seat)))
        .map(({ seat, word }) => (
          <p key={seat} class="md-story-note">
            {t(word ? "medium.said" : "medium.said_nothing", { name: names[seat] ?? "", word: word ?? "" })}
          </p>
        ))}
    </>
  );
}

/** Why each bot said its word in one attempt. */
export function reasonsIn({ turn, names }: TurnProps, index: number): Explained[] {
  const before = turn.words[index - 1]?.slice(0, 2).map((word) => word ?? "");
  const cues = before?.every(Boolean) ? before : turn.cards;
  return [...turn.pair, turn.linker].flatMap((seat, place) => {
    const [word, reason] = [turn.words[index]?.[place], turn.reasons[index]?.[place]];
    return seat !== null && word && reason ? [{ name: names[seat] ?? "", word, cues, reason }] : [];
  });
}

function Reasons({ index, ...props }: TurnProps & { index: number }) {
  const [shown, setShown] = useState<Explained | null>(null);
  return (
    <div class="md-story-reasons">
      {reasonsIn(props, index).map((each) => (
        <button key={each.name} type="button" class="md-story-why" onClick={() => setShown(each)}>
          {t("medium.why.recap", { name: each.name, because: because(each) })}
        </button>
      ))}
      {shown && <Why {...shown} onClose={() => setShown(null)} />}
    </div>
  );
}

function Unequal() {
  return (
    <span role="img" aria-label={t("medium.no_match")}>
      <Glyph name="unequal" />
    </span>
  );
}

const BETWEEN = { cards: "+", meld: "=", miss: <Unequal /> };

function Words({ words, kind }: { words: (string | null)[]; kind: keyof typeof BETWEEN }) {
  const [a, b] = words.map((word, place) => <Name key={place}>{word ?? ""}</Name>);
  return (
    <p class={`md-story-words md-story-${kind}`}>
      {a}
      <span>{BETWEEN[kind]}</span>
      {b}
    </p>
  );
}
