// One page's stay at a table, for the player's screens and the TV alike.
import { useEffect, useMemo, useState } from "preact/hooks";
import { refusalText, t, toast } from "../kit";
import { backend } from "../kit/backend";
import type { TableAccess } from "../kit/table";
import { Connection, type ConnectionState } from "./connection";
import type { GameProps } from "./game";
import type { MemberView, Refused, View } from "./protocol";
import { useLinkMayHaveChanged } from "./lobby/address";

/** What the shell's own screens are given: the same as a game's. */
export type TableProps = Readonly<GameProps<unknown, never, Record<string, unknown>>>;

function showRefusal(refusal: Refused): void {
  if (refusal.code !== "no_change") toast(refusalText(refusal));
}

const BURST_MS = 30;

/** Draws at once, and then once more for all that follows closely, so that quick bots can't swamp a slow phone. */
function inBursts(draw: () => void): () => void {
  let calls = 0;
  return () => {
    if (calls++ > 0) return;
    draw();
    setTimeout(() => {
      if (calls > 1) draw();
      calls = 0;
    }, BURST_MS);
  };
}

export function useConnection(code: string, token: string | null): Connection {
  const [, redraw] = useState({});
  const connection = useMemo(
    () =>
      new Connection(
        code,
        token,
        inBursts(() => redraw({})),
        showRefusal,
      ),
    [code, token],
  );
  useEffect(() => {
    connection.open();
    return () => connection.close();
  }, [connection]);
  return connection;
}

export function memberOf(view: View, id: number | null | undefined): MemberView | undefined {
  return [...view.members, ...view.departed].find((member) => member.id === id);
}

export function isHost(view: View): boolean {
  return view.you !== null && view.you === view.host;
}

export function isOwner(view: View): boolean {
  return view.you !== null && view.you === view.owner;
}

export function tableProps(view: View, { send, signal, state }: Connection): TableProps {
  const departed = { name: t("room.departed"), bot: false, away: true, stand_in: false, sitting_out: true };
  const players = view.players.map((id) => memberOf(view, id) ?? { ...departed, id, wins: 0, games: 0 });
  return { view, players, send, signal, pending: state.pending };
}

export function tableAccess(view: View, connection: Connection, token: string | null, isTv: boolean): TableAccess {
  const { subscribe } = connection;
  return { view, token: token ?? view.watcher_pass, isTv, isHost: isHost(view), isOwner: isOwner(view), subscribe };
}

const SLOW_MS = 700;

/** What is wrong with the connection, if anything, and what becomes of a move that is on its way. */
export function useTrouble({ status, pending }: ConnectionState): string | undefined {
  const [slow, setSlow] = useState<unknown>();
  const [oldest] = pending;
  useEffect(() => {
    const timer = oldest && setTimeout(() => setSlow(oldest), SLOW_MS);
    return () => clearTimeout(timer);
  }, [oldest]);
  const linkIsDoubtful = useLinkMayHaveChanged(status === "offline");
  if (linkIsDoubtful) return t("connection.link_changed");
  if (status === "offline") return t(oldest ? "connection.offline_pending" : "connection.offline");
  if (status === "blocked") return t("connection.blocked");
  // A worker is slow only while it deals or thinks.
  return oldest && oldest === slow ? t(backend.local ? "page.loading" : "connection.sending") : undefined;
}

/** Keeps the screen on where the browser allows it, which it doesn't over plain HTTP. An iPhone wants a tap first. */
export function useWakeLock(): void {
  useEffect(() => {
    let held: Promise<WakeLockSentinel | undefined> | undefined;
    const forget = () => (held = undefined);
    const hold = () => {
      if (document.hidden || held) return;
      held = navigator.wakeLock?.request("screen").then((lock) => {
        lock.addEventListener("release", forget);
        return lock;
      }, forget);
    };
    const occasions = ["visibilitychange", "click", "keydown"];
    hold();
    for (const occasion of occasions) document.addEventListener(occasion, hold, true);
    return () => {
      for (const occasion of occasions) document.removeEventListener(occasion, hold, true);
      void held?.then((lock) => lock?.release());
    };
  }, []);
}
