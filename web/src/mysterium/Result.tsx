// How the night ended.
import { Name, t } from "../kit";
import { Trio } from "./Card";
import { GroupList, Pairs } from "./Finale";
import { Candle, Pawn, Progress } from "./pieces";
import { psychicName, roman, sitters, useSeance } from "./seance";

export function Result() {
  const { play, names } = useSeance();
  const { finale } = play;
  const ending = play.phase === "won" ? "won" : finale ? "escaped" : "dawn";
  const numbers = { culprit: (finale?.culprit ?? 0) + 1, accused: (finale?.accused ?? 0) + 1, hour: roman(play.hour) };
  return (
    <section class={`mys-result mys-result-${ending}`}>
      <header>
        <Candle />
        <div>
          <h2>{t(`mysterium.result.${ending}`)}</h2>
          <p class="soft">{t(`mysterium.result.${ending}_why`, numbers)}</p>
        </div>
        <Candle />
      </header>
      {finale ? (
        <div class="mys-result-cards">
          <div class="mys-unmasked">
            <Pairs group={finale.groups[finale.culprit ?? 0] ?? []} clues={finale.clues} sharp />
          </div>
          <GroupList finale={finale} names={names} />
        </div>
      ) : (
        <ul class="mys-sitters" aria-label={t("mysterium.all_answers")}>
          {sitters(play).map(({ index, found }) => (
            <li key={index} class={`mys-sitter mys-found-${found.length}`}>
              <div class="mys-sitter-name">
                <Pawn psychics={play.psychics} index={index} />
                <Name>{psychicName(play.psychics, names, index)}</Name>
                <Progress found={found.length} />
              </div>
              <Trio cards={play.answers[index] ?? []} />
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
