// The twelve nights: those that are solved, the next, and those still to come.
import { Button, Icon, t } from "../kit";
import { GAMES } from "../shell/games";
import { useOpening } from "../shell/opening";
import { Brand } from "../shell/pages";
import { CASES, nextCase, useProgress } from "../shell/progress";
import { usePage } from "../shell/router";
import { Candles, candlesOf, MOST_CANDLES, Tale, told } from "./pieces";

const NUMBERS = Array.from({ length: CASES }, (_, index) => index + 1);

export function StoryPage() {
  const progress = useProgress();
  const { open, asking } = useOpening();
  const next = nextCase(progress);
  const play = (number: number) =>
    open({ game: "mysterium", mode: { type: "case", number, tries: progress.cases[number]?.tries ?? 0 } });
  usePage(t("home.story"), "mysterium");
  return (
    <main class="page-centre page-rules">
      <Brand />
      <article class="page-card solo-page panel">
        <img class="scene" src={GAMES.get("mysterium")?.art} alt="" />
        <div class="stack">
          <div>
            <h1>{t("home.story")}</h1>
            {next > 1 && (
              <p class="eyebrow">{t("story.lit", { count: candlesOf(progress), of: CASES * MOST_CANDLES })}</p>
            )}
          </div>
          <Tale text={t(next > CASES ? "story.epilogue" : "story.prologue")} />
          {next <= CASES && (
            <Button kind="primary" wide onClick={() => play(next)}>
              {t("story.play", { number: next })}
            </Button>
          )}
          <ol class="solo-nights">
            {NUMBERS.map((number) => (
              <li key={number}>
                <button type="button" disabled={number > next} onClick={() => play(number)}>
                  <span class="solo-number">{number}</span>
                  <span>
                    {told(number, "title")}
                    <small>{t(number % 2 ? "story.as_psychic" : "story.as_ghost")}</small>
                  </span>
                  {number > next ? <Icon name="lock" /> : <Candles lit={progress.cases[number]?.candles ?? 0} />}
                </button>
              </li>
            ))}
          </ol>
        </div>
      </article>
      {asking}
    </main>
  );
}
