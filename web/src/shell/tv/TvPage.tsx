// The public table on a big screen. It is a watcher: it holds no secret and needs no input.
import "./tv.css";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Button, Player, t, useAnnounce } from "../../kit";
import { soundIsUnlocked, unlockSound } from "../../kit/sound";
import { TableContext } from "../../kit/table";
import { CodeField } from "../CodeField";
import type { ConnectionState } from "../connection";
import { Tally } from "../ending/Ending";
import { about, GAMES, useScreens, type Screens } from "../games";
import { spoken, useAddress } from "../lobby/address";
import { Code } from "../lobby/Invite";
import { Qr } from "../lobby/Qr";
import { Card, Farewell, WaitingPage } from "../pages";
import type { View } from "../protocol";
import { ChatPeek, useChat } from "../room/Chat";
import { Marks } from "../room/Members";
import { useComingsAndGoings } from "../room/Notices";
import { promptFor } from "../room/prompt";
import { FloatingReactions } from "../room/Reactions";
import { usePage } from "../router";
import { tableAccess, tableProps, useConnection, useTrouble, useWakeLock, type TableProps } from "../session";

export function TvDoor() {
  usePage(t("tv.title"));
  return (
    <Card title={t("tv.title")}>
      <p class="soft">{t("tv.help")}</p>
      <CodeField action={t("tv.show")} prefix="tv/" />
    </Card>
  );
}

export function TvPage({ code }: { code: string }) {
  const connection = useConnection(code, null);
  const { state } = connection;
  const { view, bye } = state;
  const trouble = useTrouble(state);
  const screens = useScreens(view?.game);
  if (bye) return <Farewell why={bye} />;
  if (!view) return <WaitingPage text={trouble} />;
  return (
    <TableContext.Provider value={tableAccess(view, connection, null, true)}>
      <TvFrame table={tableProps(view, connection)} screens={screens} state={state} trouble={trouble} />
    </TableContext.Provider>
  );
}

interface TvFrameProps {
  table: TableProps;
  screens: Screens | undefined;
  state: ConnectionState;
  trouble: string | undefined;
}

function TvFrame({ table, screens, state, trouble }: TvFrameProps) {
  const { view } = table;
  const prompt = trouble ?? promptFor(table, screens);
  const { fresh } = useChat(view, state.chat, false);
  usePage(t("room.title", { game: about(view.game), code: view.code }), view.game);
  useAnnounce(prompt);
  useWakeLock();
  useComingsAndGoings(view);
  useLayoutEffect(() => {
    document.documentElement.toggleAttribute("data-tv", true);
    return () => document.documentElement.removeAttribute("data-tv");
  }, []);

  return (
    <div class="tv" data-phase={view.phase} data-status={state.status} data-version={view.version}>
      <header class={`tv-bar ${trouble ? "bar-trouble" : ""}`}>
        <h1>{about(view.game)}</h1>
        <p class="prompt">{prompt}</p>
        <div class="tv-corner">
          <SoundButton />
          {view.watchers > 1 && <p class="tv-watchers soft">{t("watchers.count", { count: view.watchers })}</p>}
          {view.phase !== "lobby" && <Code code={view.code} />}
        </div>
        <ChatPeek line={fresh} />
        <FloatingReactions />
      </header>
      <main class="tv-stage">
        {view.phase === "lobby" ? <TvLobby view={view} /> : screens && <screens.Tv key={view.match} {...table} />}
      </main>
      {view.phase === "over" && (
        <footer class="tv-tally">
          <span class="eyebrow">{t("ending.tally")}</span>
          <Tally view={view} />
        </footer>
      )}
    </div>
  );
}

/** Shown only while the browser holds sound back, which any key or tap ends. */
function SoundButton() {
  const [unlocked, setUnlocked] = useState(true);
  useEffect(() => {
    unlockSound();
    const timer = setInterval(() => setUnlocked(soundIsUnlocked()), 500);
    return () => clearInterval(timer);
  }, []);
  if (unlocked) return null;
  return (
    <Button kind="quiet" icon="muted" onClick={unlockSound}>
      {t("tv.sound")}
    </Button>
  );
}

function TvLobby({ view }: { view: View }) {
  const { base } = useAddress();
  return (
    <div class="tv-lobby">
      <section class="tv-invite panel" aria-label={t("invite.title")}>
        {base && <Qr link={base + view.code} label={t("invite.qr")} />}
        {base === null && <p class="soft">{t("invite.unreachable")}</p>}
        <Code code={view.code} />
        {base && <p class="address">{spoken(base)}</p>}
      </section>
      <section class="tv-company panel" aria-label={t("members.title")}>
        <img class="scene" src={GAMES.get(view.game)?.art} alt="" />
        <p class="tv-blurb">{about(view.game, "blurb")}</p>
        <ol class={`tv-members ${view.members.length > 8 ? "tv-members-many" : ""}`}>
          {view.members.map((member) => (
            <li key={member.id}>
              <Player member={member} />
              <Marks view={view} member={member} />
            </li>
          ))}
        </ol>
      </section>
    </div>
  );
}
