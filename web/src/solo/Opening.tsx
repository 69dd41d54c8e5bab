// What a mode's table shows in place of a lobby.
import { Icon, IconButton, t, url } from "../kit";
import { useCards } from "../pictures/cards";
import { Picture } from "../pictures/Picture";
import { about, GAMES } from "../shell/games";
import { StartButton } from "../shell/lobby/Lobby";
import { dayOf } from "../shell/progress";
import type { ModeView } from "../shell/protocol";
import { isHost, type TableProps } from "../shell/session";
import { dayName, Tale, told } from "./pieces";

export type ModeProps = TableProps & { mode: ModeView };

export function title({ of }: ModeView): string {
  return of.type === "daily" ? t("daily.title") : t("story.night", { number: of.number });
}

export function Opening({ onRules, mode, ...table }: ModeProps & { onRules: () => void }) {
  const { of } = mode;
  return (
    <>
      <article class="solo-card panel">
        {of.type === "daily" ? (
          <Day game={table.view.game} day={dayOf(of.date)} />
        ) : (
          <Night {...mode} number={of.number} />
        )}
      </article>
      <div class="dock start-dock">
        <IconButton icon="book" label={t("rules.link")} onClick={onRules} />
        {isHost(table.view) && <StartButton {...table} label={t("solo.begin")} />}
      </div>
    </>
  );
}

function Day({ game, day }: { game: string; day: number }) {
  return (
    <>
      <img class="scene" src={GAMES.get(game)?.art} alt="" />
      <div class="stack">
        <div>
          <h2>{about(game)}</h2>
          <p class="eyebrow">{dayName(day, "full")}</p>
        </div>
        <p>{t(game === "medium" ? "daily.medium.opening" : "daily.mysterium.opening")}</p>
        <p class="soft">{t("daily.one_try")}</p>
      </div>
    </>
  );
}

function Night({ number, cast, par }: ModeView & { number: number }) {
  const cards = useCards();
  const [character, location] = cast.map((card) => cards[card]);
  return (
    <>
      <div class="scene solo-scene">{location && <Picture src={url(location.large)} alt="" />}</div>
      <div class="stack">
        <div class="solo-heading">
          <h2>{told(number, "title")}</h2>
          <div class="solo-portrait">{character && <Picture src={url(character.small)} alt="" />}</div>
        </div>
        <Tale text={told(number, "opening")} />
        <div class="solo-rule" role="note">
          <Icon name="spark" />
          <p>
            {told(number, "rule")} <span class="soft">{t("story.par", { hour: par ?? 0 })}</span>
          </p>
        </div>
      </div>
    </>
  );
}
