// What holds the game up, or keeps this person out of it, each with the tap that mends it.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { announce, Button, Player, Sheet, sounds, t, toast, useChange } from "../../kit";
import type { MemberView, RequestView, View } from "../protocol";
import { isHost, isOwner, memberOf, type TableProps } from "../session";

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
  const { view, send } = table;
  const you = memberOf(view, view.you);
  if (!you) {
    return (
      <Notice text={t("notice.watching")}>
        {!view.locked && !view.mode && <Button onClick={onSit}>{t("door.sit")}</Button>}
      </Notice>
    );
  }
  const [request] = isHost(view) ? view.requests : [];
  const asking = request && <Request key={request.id} {...table} request={request} />;
  if (view.phase !== "playing") return asking ?? null;
  return (
    <>
      {asking}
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
      <Away {...table} />
    </>
  );
}

/** For the host. It stays in sight however far the page is scrolled, since somebody is waiting. */
function Request({ view, send, request }: TableProps & { request: RequestView }) {
  const name = memberOf(view, request.member)?.name ?? "";
  const asker = memberOf(view, request.asker)?.name;
  const isGhost = view.phase === "playing" && view.players[view.lead_seat ?? -1] === request.member;
  const seat = isGhost ? "ghost" : "other";
  const answer = (agree: boolean) => send({ type: "answer_request", request: request.id, agree });
  useEffect(() => sounds.arrive(), []);
  return (
    <div class="notice notice-request">
      <p role="alert">{asker ? t("notice.asks", { asker, name, seat }) : t("notice.claims", { name, seat })}</p>
      <Button onClick={() => answer(false)}>{t("notice.decline")}</Button>
      <Button kind="primary" onClick={() => answer(true)}>
        {t("notice.agree")}
      </Button>
    </div>
  );
}

/** One notice for all who are away. */
function Away({ view, players, send }: TableProps) {
  const [noticed, setNoticed] = useState<number[]>([]);
  const away = players.filter((player) => player.away && !player.stand_in && player.id !== view.you);
  const ids = away.map(({ id }) => id);
  useEffect(() => {
    setNoticed((before) => before.filter((id) => ids.includes(id)));
    const timer = setTimeout(() => setNoticed(ids), AWAY_AFTER_MS);
    return () => clearTimeout(timer);
  }, [ids.join()]);

  const absent = away.filter(({ id }) => noticed.includes(id));
  const count = absent.length;
  if (!count) return null;
  return (
    <Notice text={t("notice.away", { count, names: absent.map(({ name }) => name) })}>
      <Button icon="bot" onClick={() => absent.forEach(({ id }) => void send({ type: "stand_in", member: id }))}>
        {t("notice.stand_in", { count })}
      </Button>
    </Notice>
  );
}

function Latecomer({ view, players, send, sittingOut }: TableProps & { sittingOut: boolean }) {
  const [choosing, setChoosing] = useState(false);
  const seats = players.filter((player) => player.bot || (player.stand_in && player.id !== view.owner));
  const isAsking = view.requests.some(({ asker }) => asker === view.you);
  // Once a request is granted, its asker has a seat and this notice is gone.
  useChange(isAsking, () => isAsking || toast(t("notice.not_granted")));

  function choose({ id }: MemberView) {
    setChoosing(false);
    void send({ type: "take_over", member: id });
  }

  if (isAsking) return <Notice text={t("notice.asking")} />;
  return (
    <Notice text={t(sittingOut ? "notice.sitting_out" : "notice.late")}>
      {seats.length > 0 && <Button onClick={() => setChoosing(true)}>{t("notice.take_over")}</Button>}
      {choosing && (
        <Sheet title={t("notice.take_over_title")} onClose={() => setChoosing(false)}>
          <div class="menu-list">
            {seats.map((player) => (
              <Button key={player.id} kind="quiet" onClick={() => choose(player)}>
                <Player member={player} />
                {view.players[view.lead_seat ?? -1] === player.id && <span class="tag">{t("members.ghost")}</span>}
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
  // One toast for all, since an owner who leaves causes two at once.
  useChange(view, (_, before) => {
    const gone = before.members.filter(
      ({ id, bot }) => !bot && id !== before.you && !view.members.some((member) => member.id === id),
    );
    const wasPlaying = view.phase === "playing" && gone.some(({ id }) => before.players.includes(id));
    const news = [
      gone.length > 0 && t(wasPlaying ? "notice.replaced" : "notice.departed", { names: gone.map(({ name }) => name) }),
      isOwner(view) && !isOwner(before) && t("notice.now_host"),
      isHost(view) && !isOwner(view) && !isHost(before) && t("notice.acting_host"),
      view.devices > before.devices && t("move.done"),
    ].filter(Boolean);
    if (news.length) toast(news.join(" "));
  });
}
