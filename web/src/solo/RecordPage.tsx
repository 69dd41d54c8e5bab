// All that one has done alone with bots.
import { useState } from "preact/hooks";
import { Button, Icon, lookUp, t } from "../kit";
import { about, GAMES } from "../shell/games";
import { Brand } from "../shell/pages";
import { CASES, DIFFICULTIES, nextCase, streak, today, useProgress, type Progress } from "../shell/progress";
import { Link, usePage } from "../shell/router";
import { Moving } from "./Moving";
import { candlesOf, MOST_CANDLES } from "./pieces";
import { Marks, ShareButton } from "./Seance";

const LEVELS: Record<string, string[]> = {
  medium: ["short", "full"],
  mysterium: ["psychic", "ghost"].flatMap((role) => DIFFICULTIES.map((difficulty) => `${role}.${difficulty}`)),
};

export function RecordPage() {
  const progress = useProgress();
  const [moving, setMoving] = useState(false);
  usePage(t("home.record"));
  return (
    <main class="page-centre page-rules solo-record">
      <Brand />
      <h1>{t("home.record")}</h1>
      <div class="solo-games">
        {[...GAMES.keys()].map((game) => (
          <GameRecord key={game} game={game} progress={progress} />
        ))}
      </div>
      <Link to="story" class="home-tile panel" data-theme="mysterium">
        <Icon name="book" />
        <span>
          <b>{t("home.story")}</b>
          <small>
            {t("record.story", {
              solved: nextCase(progress) - 1,
              count: candlesOf(progress),
              of: CASES * MOST_CANDLES,
            })}
          </small>
        </span>
        <Icon name="next" />
      </Link>
      <p class="soft small">{t("record.kept")}</p>
      <Button icon="phone" onClick={() => setMoving(true)}>
        {t("moving.title")}
      </Button>
      {moving && <Moving onClose={() => setMoving(false)} />}
    </main>
  );
}

function GameRecord({ game, progress }: { game: string; progress: Progress }) {
  const { [game]: runs = [] } = progress.days;
  const { [game]: seance } = progress.seances;
  const { [game]: best } = progress.bests;
  const lengths = runs.map(([first, last]) => last - first + 1);
  const figures = {
    days: lengths.reduce((sum, length) => sum + length, 0),
    streak: streak(runs),
    longest: Math.max(0, ...lengths),
  };
  // Medium alone has no opponent, so it can't be lost.
  const columns = game === "medium" ? (["played", "best"] as const) : (["played", "won", "best"] as const);
  return (
    <section class="panel stack" data-theme={game} aria-labelledby={`record-${game}`}>
      <h2 id={`record-${game}`}>{about(game)}</h2>
      <h3 class="eyebrow">{t("daily.title")}</h3>
      {seance?.day === today() && (
        <>
          <Marks game={game} seance={seance} />
          <ShareButton game={game} seance={seance} />
        </>
      )}
      <dl class="solo-figures">
        {(["days", "streak", "longest"] as const).map((name) => (
          <div key={name}>
            <dt>{t(`record.${name}`)}</dt>
            <dd>{figures[name]}</dd>
          </div>
        ))}
      </dl>
      <table class="solo-levels">
        <thead>
          <tr>
            <th scope="col" class="eyebrow">
              {t("record.with_bots")}
            </th>
            {columns.map((column) => (
              <th key={column} scope="col">
                {t(`record.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {LEVELS[game]?.map((level) => (
            <tr key={level}>
              <th scope="row">{lookUp(`record.${game}.${level}`)}</th>
              {columns.map((column) => (
                <td key={column}>{progress.records[`${game}.${level}`]?.[column] ?? "–"}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {best && <p class="soft">{t("ending.best", { score: best.score })}</p>}
    </section>
  );
}
