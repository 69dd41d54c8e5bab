// Under a finished game: the evening so far, the recap, and what comes next.
import "./ending.css";
import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { Button, Icon, IconButton, lookUp, Player, t } from "../../kit";
import { about, GAMES, type Screens } from "../games";
import { chooseGame, Lead, StartButton } from "../lobby/Lobby";
import type { View } from "../protocol";
import { nextDifficulty, useResult } from "../results";
import { isHost, memberOf, type TableProps } from "../session";
import { PictureSheet } from "./PictureSheet";
import { RecapSheet } from "./RecapSheet";

export function Tally({ view }: { view: View }) {
  const ranked = view.members.filter((member) => member.games > 0).sort((a, b) => b.wins - a.wins);
  return (
    <ol class="tally">
      {ranked.map((member) => (
        <li key={member.id}>
          <Player member={member} bare={!member.away} />
          <span class="tally-wins">{t("ending.wins", { wins: member.wins, count: member.games })}</span>
        </li>
      ))}
    </ol>
  );
}

interface EndingProps extends TableProps {
  screens: Screens;
  /** A mode's own next step. Without one, the evening goes on. */
  next?: ComponentChild;
}

export function Ending({ screens, next, ...table }: EndingProps) {
  const { view, send } = table;
  const [open, setOpen] = useState<"recap" | "picture" | null>(null);
  const score = screens.score(table);
  const difficulty = nextDifficulty(table, score);
  // The picture shows cards and answers, and friends have yet to play the same deal.
  const wouldSpoil = view.mode?.of.type === "daily";
  const goHarder = async () =>
    (await send({ type: "set_options", options: { difficulty } })) && send({ type: "start" });
  const again = <StartButton {...table} label={t("ending.again")} />;
  const harder = (
    <Button kind="primary" wide onClick={goHarder}>
      {t("ending.harder")}
    </Button>
  );
  return (
    <>
      {!next && <Evening {...table} score={score} offersRematch={difficulty !== undefined} />}
      <div class="dock start-dock">
        {!wouldSpoil && <IconButton icon="picture" label={t("recap.picture")} onClick={() => setOpen("picture")} />}
        <Button icon="book" wide onClick={() => setOpen("recap")}>
          {t("recap.title")}
        </Button>
        {next ?? (isHost(view) && (difficulty ? harder : again))}
      </div>
      {open === "recap" && <RecapSheet screens={screens} onClose={() => setOpen(null)} />}
      {open === "picture" && <PictureSheet screens={screens} onClose={() => setOpen(null)} />}
    </>
  );
}

function Evening({ score, offersRematch, ...table }: TableProps & { score: number | null; offersRematch: boolean }) {
  const { view, send } = table;
  const best = useResult(table, score);
  const host = memberOf(view, view.host);
  return (
    <div class="ending">
      {best && (
        <p class={`ending-best ${best.isNew ? "" : "soft"}`}>
          <Icon name="spark" /> {t(best.isNew ? "ending.new_best" : "ending.best", { score: best.score })}
          <small class="soft">{lookUp(`game.${view.game}.scoring`)}</small>
        </p>
      )}
      <section class="panel stack" aria-labelledby="ending-tally">
        <h2 id="ending-tally">{t("ending.tally")}</h2>
        <Tally view={view} />
      </section>
      <section class="panel stack" aria-labelledby="ending-next">
        <h2 id="ending-next">{t("ending.next")}</h2>
        {GAMES.get(view.game)?.hasLead && <Lead {...table} />}
        {isHost(view) ? (
          <>
            {offersRematch && <Button onClick={() => send({ type: "start" })}>{t("ending.again")}</Button>}
            {[...GAMES.keys()]
              .filter((game) => game !== view.game)
              .map((game) => (
                <Button key={game} data-theme={game} onClick={() => chooseGame(table, game)}>
                  {t("ending.other_game", { game: about(game) })}
                </Button>
              ))}
            <Button onClick={() => send({ type: "to_lobby" })}>{t("ending.to_lobby")}</Button>
          </>
        ) : (
          host && <p class="soft">{t("ending.host_decides", { name: host.name })}</p>
        )}
      </section>
    </div>
  );
}
