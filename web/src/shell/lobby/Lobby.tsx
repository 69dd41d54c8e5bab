import "./lobby.css";
import { useId } from "preact/hooks";
import { Button, Choice, Icon, refusalText, t } from "../../kit";
import { about, GAMES, type Screens } from "../games";
import { KeptNotice } from "../KeptNotice";
import { Members } from "../room/Members";
import { useCan } from "../server";
import { firstOptions } from "../opening";
import { isHost, memberOf, type TableProps } from "../session";
import { Invite } from "./Invite";

export function Lobby({ screens, onRules, ...table }: TableProps & { screens?: Screens; onRules: () => void }) {
  const { view, send } = table;
  const hosting = isHost(view);
  const hasGuests = useCan("guests");
  const listing = GAMES.get(view.game);
  return (
    <>
      <div class="lobby">
        <div class="lobby-column">
          {hasGuests && (
            <section class="panel" aria-label={t("invite.title")}>
              <Invite code={view.code} />
            </section>
          )}
          <section class="panel stack" aria-labelledby="lobby-seats">
            <h2 id="lobby-seats">{t("members.title")}</h2>
            <Members {...table} />
            {hosting && (
              <Button class="add-bot" icon="plus" onClick={() => send({ type: "add_bot" })}>
                {t("lobby.add_bot")}
              </Button>
            )}
            {!hosting && view.cannot_start && <p class="soft small">{refusalText(view.cannot_start)}</p>}
            {listing?.hasLead && <Lead {...table} />}
            <KeptNotice />
          </section>
        </div>
        <section class="lobby-game panel" aria-labelledby="lobby-game">
          <img class="scene" src={listing?.art} alt="" />
          <div class="stack">
            <div class="lobby-game-head">
              <h2 id="lobby-game">{about(view.game)}</h2>
              <Button kind="quiet" icon="book" onClick={onRules}>
                {t("rules.link")}
              </Button>
            </div>
            <p class="soft">{about(view.game, "blurb")}</p>
            {hosting && (
              <Choice
                label={t("lobby.game")}
                value={view.game}
                options={[...GAMES.keys()].map((value) => ({ value, label: about(value) }))}
                onChange={(game) => chooseGame(table, game)}
              />
            )}
            {screens && <screens.Options {...table} view={{ ...view, play: null }} />}
          </div>
        </section>
      </div>
      {hosting && (
        <div class="dock start-dock">
          <StartButton {...table} label={t("lobby.start")} />
        </div>
      )}
    </>
  );
}

export async function chooseGame({ send }: TableProps, game: string): Promise<boolean> {
  return send({ type: "choose_game", game, options: await firstOptions(game).catch(() => null) });
}

export function StartButton({ view, send, label }: TableProps & { label: string }) {
  return (
    <>
      {view.cannot_start && <p class="start-why small">{refusalText(view.cannot_start)}</p>}
      <Button kind="primary" wide disabled={view.cannot_start !== null} onClick={() => send({ type: "start" })}>
        {label}
      </Button>
    </>
  );
}

/** Who will be the ghost: the host names anyone, and the others may volunteer. */
export function Lead({ view, send }: TableProps) {
  const id = useId();
  const playing = view.members.filter((member) => !member.sitting_out);
  const lead = playing.find((member) => member.id === view.lead);
  const fallback = playing.find((member) => member.bot) ?? playing[0];
  const choose = (member: number | null) => send({ type: "choose_lead", member });

  if (!isHost(view)) {
    const name = (lead ?? fallback)?.name;
    const mayVolunteer = memberOf(view, view.you)?.sitting_out === false && view.lead !== view.you;
    return (
      <div class="control-row">
        <p>
          <Icon name="ghost" /> {name && t("lobby.lead_is", { name })}
        </p>
        {mayVolunteer && <Button onClick={() => choose(view.you)}>{t("lobby.volunteer")}</Button>}
      </div>
    );
  }
  return (
    <div class="field">
      <label class="control-label" for={id}>
        <Icon name="ghost" /> {t("lobby.lead")}
      </label>
      <select
        id={id}
        class="input"
        value={lead?.id ?? ""}
        onChange={({ currentTarget: { value } }) => choose(value ? Number(value) : null)}
      >
        <option value="">{t(fallback?.bot ? "lobby.lead_bot" : "lobby.lead_first")}</option>
        {playing.map((member) => (
          <option key={member.id} value={member.id}>
            {member.name}
          </option>
        ))}
      </select>
    </div>
  );
}
