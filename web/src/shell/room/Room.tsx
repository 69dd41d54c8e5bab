// The frame around a player's or a watcher's screen.
import "./room.css";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon, IconButton, Sheet, sounds, t, useAnnounce, useChange, useMedia, useStored, vibrate } from "../../kit";
import { TableContext } from "../../kit/table";
import type { ConnectionState } from "../connection";
import { Ending } from "../ending/Ending";
import { about, useScreens, useSolo, type Screens, type Solo } from "../games";
import { Lobby } from "../lobby/Lobby";
import { Brand, Farewell, Waiting, WaitingPage } from "../pages";
import { useQuickGame } from "../quick";
import { useRememberedDifficulty } from "../results";
import { go, usePage } from "../router";
import { modeKey, noteSeat } from "../seats";
import { tableAccess, tableProps, useConnection, useTrouble, useWakeLock, type TableProps } from "../session";
import { Chat, ChatPeek, useChat } from "./Chat";
import { Menu } from "./Menu";
import { Notices, useComingsAndGoings } from "./Notices";
import { isYourMove, promptFor, waitsOnlyForBots } from "./prompt";
import { FloatingReactions } from "./Reactions";

interface RoomProps {
  code: string;
  token: string | null;
  /** For a watcher who wants a seat after all. */
  onSit?: () => void;
}

export function Room({ code, token, onSit }: RoomProps) {
  const connection = useConnection(code, token);
  const { state } = connection;
  const { view, bye } = state;
  const trouble = useTrouble(state);
  const screens = useScreens(view?.game);
  const solo = useSolo(Boolean(view?.mode));
  const mode = view?.mode ? modeKey(view.game, view.mode.of) : undefined;
  const dealing = useQuickGame(code, connection);

  useEffect(() => {
    if (bye === "left") go("");
    // A table that can't be read today may be mended, and then the seat is still good.
    if (bye !== "damaged") noteSeat(code, token, { ...(view && { game: view.game, mode }), gone: bye ?? undefined });
  }, [view?.game, mode, bye]);

  if (bye) return <Farewell why={bye} />;
  if (!view || dealing || (mode && !solo)) return <WaitingPage text={trouble} />;
  return (
    <TableContext.Provider value={tableAccess(view, connection, token, false)}>
      <Frame
        table={tableProps(view, connection)}
        screens={screens}
        solo={solo}
        state={state}
        trouble={trouble}
        onSit={onSit}
      />
    </TableContext.Provider>
  );
}

interface FrameProps {
  table: TableProps;
  screens: Screens | undefined;
  solo: Solo | undefined;
  state: ConnectionState;
  trouble: string | undefined;
  onSit?: () => void;
}

function Frame({ table, screens, solo, state, trouble, onSit }: FrameProps) {
  const { view } = table;
  const { status } = state;
  const [sheet, setSheet] = useState<"menu" | "chat" | "rules" | null>(null);
  const close = () => setSheet(null);
  const isWide = useMedia("(min-width: 75rem)");
  const chat = useChat(view, state.chat, isWide || sheet === "chat");
  const { mode } = view;
  const prompt = trouble ?? (mode && solo && view.phase !== "playing" ? solo.title(mode) : promptFor(table, screens));
  const yourMove = isYourMove(table);
  const mood = !trouble ? yourMove && "yours" : status === "online" ? "sending" : "trouble";
  const place = { game: about(view.game), code: view.code };
  const title = t("room.title", place);
  const header = useHeaderHeight();
  const stage = useRef<HTMLElement>(null);

  usePage(yourMove ? t("room.your_move", place) : title, view.game);
  useAnnounce(prompt);
  useWakeLock();
  useRememberedDifficulty(table);
  useComingsAndGoings(view);
  useChange(`${view.phase} ${view.match}`, () => {
    scrollTo(0, 0);
    // The button that led here is gone, and would leave a keyboard or a screen reader nowhere.
    if (document.activeElement === document.body) stage.current?.focus({ preventScroll: true });
  });
  useChange(yourMove, () => {
    if (!yourMove) return;
    sounds.yourMove();
    vibrate([60, 60, 60]);
  });

  return (
    <div class="room" data-phase={view.phase} data-status={status} data-version={view.version}>
      <header ref={header} class={mood ? `bar bar-${mood}` : "bar"}>
        <h1 class="sr-only">{title}</h1>
        {isWide && <Brand />}
        <p class="prompt">{prompt}</p>
        <div class="bar-tools">
          {waitsOnlyForBots(table) && (
            <IconButton
              icon="skip"
              class="hurry"
              label={t("room.hurry")}
              onClick={() => table.signal({ type: "hurry" })}
            >
              {t("room.hurry_short")}
            </IconButton>
          )}
          {isWide ? (
            <MuteButton />
          ) : (
            <IconButton
              icon="chat"
              label={chat.unread ? t("chat.unread", { count: chat.unread }) : t("chat.title")}
              onClick={() => setSheet("chat")}
            >
              {chat.unread > 0 && <span class="badge">{Math.min(chat.unread, 99)}</span>}
            </IconButton>
          )}
          <IconButton icon="menu" label={t("menu.title")} onClick={() => setSheet("menu")}>
            {view.watchers > 0 && (
              <span
                class="badge badge-watchers"
                data-count={view.watchers}
                title={t("watchers.count", { count: view.watchers })}
              >
                <Icon name="tv" />
              </span>
            )}
          </IconButton>
        </div>
        {!isWide && sheet !== "chat" && <ChatPeek line={chat.fresh} />}
        <FloatingReactions />
      </header>
      {mood === "yours" && <YourMove />}

      <main ref={stage} class="stage" tabIndex={-1}>
        <Notices {...table} onSit={onSit} />
        {view.phase === "lobby" && mode && solo ? (
          <solo.Opening {...table} mode={mode} onRules={() => setSheet("rules")} />
        ) : view.phase === "lobby" ? (
          <Lobby {...table} screens={screens} onRules={() => setSheet("rules")} />
        ) : screens ? (
          <>
            {mode?.result && solo && <solo.Outcome {...table} mode={mode} />}
            <screens.Table key={view.match} {...table} />
            {view.phase === "over" && (
              <Ending {...table} screens={screens} next={mode && solo && <solo.NextStep {...table} mode={mode} />} />
            )}
          </>
        ) : (
          <Waiting />
        )}
      </main>

      {isWide && (
        <aside class="side" aria-labelledby="side-title">
          <h2 id="side-title">{t("chat.title")}</h2>
          <Chat {...table} lines={chat.lines} />
        </aside>
      )}
      {sheet === "chat" && !isWide && (
        <Sheet title={t("chat.title")} class="chat-sheet" onClose={close}>
          <Chat {...table} lines={chat.lines} onReacted={close} />
        </Sheet>
      )}
      {sheet === "menu" && <Menu {...table} onRules={() => setSheet("rules")} onClose={close} />}
      {sheet === "rules" && (
        <Sheet title={t("rules.title", { game: about(view.game) })} class="rules-sheet" onClose={close}>
          <div class="prose">{screens ? <screens.Rules /> : <Waiting />}</div>
        </Sheet>
      )}
    </div>
  );
}

function YourMove() {
  const [seen, setSeen] = useState(false);
  useEffect(() => {
    const see = () => setSeen(true);
    const signs = ["pointerdown", "keydown", "wheel"];
    for (const sign of signs) addEventListener(sign, see, { capture: true, passive: true });
    return () => signs.forEach((sign) => removeEventListener(sign, see, true));
  }, []);
  return <div class={seen ? "your-move" : "your-move your-move-unseen"} />;
}

function MuteButton() {
  const [muted, setMuted] = useStored("muted", false);
  return (
    <IconButton
      icon={muted ? "muted" : "sound"}
      label={t(muted ? "room.unmute" : "room.mute")}
      onClick={() => setMuted(!muted)}
    />
  );
}

function useHeaderHeight() {
  const header = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const { style } = document.documentElement;
    const observer = new ResizeObserver(() => style.setProperty("--header", `${header.current?.offsetHeight}px`));
    if (header.current) observer.observe(header.current);
    return () => observer.disconnect();
  }, []);
  return header;
}
