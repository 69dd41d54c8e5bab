// What holds the game up, or keeps this person out of it, each with the tap that mends it.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { announce, Button, Player, Sheet, sounds, t, toast, useChange } from "../../kit";
import type { MemberView, View } from "../protocol";
import { isHost, memberOf, type TableProps } from "../session";

/** Long enough that a reload doesn't move the page under everyone's fingers. */
const AWAY_AFTER_MS = 2500;

function Notice({ text, children }: { text: string; children?: ComponentChildren }) {
  return (
    <div class="notice">
      <p role="status">{text}</p>
      {children}
    </div>
  );
}

export function Notices({ onSit, ...table }: TableProps & { onSit?: () => void }) {
  const { view, players, send } = table;
  const you = memberOf(view, view.you);
  const absent = players.filter((player) => player.away && !player.stand_in && player.id !== view.you);
  if (!you) {
    return (
      <Notice text={t("notice.watching")}>{!view.locked && <Button onClick={onSit}>{t("door.sit")}</Button>}</Notice>
    );
  }
  if (view.phase !== "playing") return null;
  return (
    <>
      {view.paused && (
        <Notice text={t("notice.paused")}>
          {isHost(view) && <Button onClick={() => send({ type: "pause", paused: false })}>{t("menu.resume")}</Button>}
        </Notice>
      )}
      {you.stand_in && (
        <Notice text={t("notice.stood_in")}>
          <Button onClick={() => send({ type: "take_back" })}>{t("notice.take_back")}</Button>
        </Notice>
      )}
      {view.seat === null && <Latecomer {...table} sittingOut={you.sitting_out} />}
      {absent.map((player) => (
        <Away key={player.id} member={player} onStandIn={() => send({ type: "stand_in", member: player.id })} />
      ))}
    </>
  );
}

function Away({ member, onStandIn }: { member: MemberView; onStandIn: () => void }) {
  const [shown, setShown] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setShown(true), AWAY_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!shown) return null;
  return (
    <Notice text={t("notice.away", { name: member.name })}>
      <Button icon="bot" onClick={onStandIn}>
        {t("members.stand_in")}
      </Button>
    </Notice>
  );
}

function Latecomer({ players, send, sittingOut }: TableProps & { sittingOut: boolean }) {
  const [choosing, setChoosing] = useState(false);
  const bots = players.filter((player) => player.bot);
  return (
    <Notice text={t(sittingOut ? "notice.sitting_out" : "notice.late")}>
      {bots.length > 0 && <Button onClick={() => setChoosing(true)}>{t("notice.take_over")}</Button>}
      {choosing && (
        <Sheet title={t("notice.take_over_title")} onClose={() => setChoosing(false)}>
          <div class="menu-list">
            {bots.map((bot) => (
              <Button key={bot.id} kind="quiet" onClick={() => send({ type: "take_over", member: bot.id })}>
                <Player member={bot} />
              </Button>
            ))}
          </div>
        </Sheet>
      )}
    </Notice>
  );
}

export function useComingsAndGoings(view: View): void {
  useChange(view.members, (members, before) => {
    const arrived = members.filter(({ id }) => !before.some((member) => member.id === id));
    if (!arrived.length) return;
    announce(t("notice.arrived", { names: arrived.map(({ name }) => name) }));
    if (view.phase === "lobby") sounds.arrive();
  });
  // One toast for both, since a host who leaves causes both at once.
  useChange(view, (_, before) => {
    const gone = before.members.filter(({ id, bot }) => !bot && id !== before.you && !memberOf(view, id));
    const wasPlaying = view.phase === "playing" && gone.some(({ id }) => before.players.includes(id));
    const news = [
      gone.length > 0 && t(wasPlaying ? "notice.replaced" : "notice.departed", { names: gone.map(({ name }) => name) }),
      view.host !== before.host && isHost(view) && t("notice.now_host"),
    ].filter(Boolean);
    if (news.length) toast(news.join(" "));
  });
}
