// The home page's ways to play alone: today's séances, the story and the record.
import { useEffect, useState } from "preact/hooks";
import { Icon, t } from "../../kit";
import { about, GAMES } from "../games";
import type { Wish } from "../opening";
import { CASES, dateOf, hasPlayed, nextCase, streak, today, useProgress } from "../progress";
import { go, Link } from "../router";

/** A page on a phone's home screen may lie open for days. */
function useToday(): number {
  const [day, setDay] = useState(today);
  useEffect(() => {
    const timer = setInterval(() => setDay(today()), 1000);
    return () => clearInterval(timer);
  }, []);
  return day;
}

export function Alone({ onOpen }: { onOpen: (wish: Wish) => void }) {
  const progress = useProgress();
  const day = useToday();
  const mode = { type: "daily", date: dateOf(day).toISOString().slice(0, 10) } as const;
  const number = nextCase(progress);
  const chapter = number === 1 ? "new" : number > CASES ? "told" : "next";
  return (
    <section class="home-alone" aria-labelledby="home-alone">
      <div class="home-alone-head">
        <h2 id="home-alone">{t("home.alone")}</h2>
        <Link to="record" class="button button-quiet">
          {t("home.record")}
        </Link>
      </div>
      {[...GAMES].map(([game, { art }]) => {
        const [isPlayed, count] = [hasPlayed(progress.days[game], day), streak(progress.days[game], day)];
        return (
          <button
            key={game}
            type="button"
            class="home-tile panel"
            data-theme={game}
            onClick={() => (isPlayed ? go("record") : onOpen({ game, mode }))}
          >
            <img src={art} alt="" />
            <span>
              <b>{t("home.daily", { game: about(game) })}</b>
              <small>{t(isPlayed ? "home.daily_played" : "home.daily_open", { count })}</small>
            </span>
            <Icon name={isPlayed ? "check" : "next"} />
          </button>
        );
      })}
      <Link to="story" class="home-tile panel" data-theme="mysterium">
        <Icon name="book" />
        <span>
          <b>{t("home.story")}</b>
          <small>{t(`home.story_${chapter}`, { number })}</small>
        </span>
        <Icon name={chapter === "told" ? "check" : "next"} />
      </Link>
    </section>
  );
}
