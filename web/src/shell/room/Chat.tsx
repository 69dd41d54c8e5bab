// People's messages and bots' remarks.
import "./chat.css";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { announce, Emblem, lookUp, Name, sounds, t, TextField, useTable } from "../../kit";
import { cueText } from "../../text";
import type { ChatLine, Remark, View } from "../protocol";
import { memberOf, type TableProps } from "../session";
import { ChatPicture } from "./ChatPicture";
import { ReactionButtons } from "./Reactions";

const MOST_LINES = 200;
const LONGEST_MESSAGE = 300;
const PEEK_MS = 6000;

function remarkArgs({ args }: Remark, view: View): Remark["args"] {
  const shown = { ...args };
  if (Array.isArray(args.cues)) shown.cues = args.cues.map(cueText);
  if (typeof args.seat === "number") shown.seat = memberOf(view, view.players[args.seat])?.name ?? t("room.departed");
  return shown;
}

function plainText(line: ChatLine, view: View): string {
  if (!line.remark) return line.text;
  return lookUp(`remark.${line.remark.code}`, remarkArgs(line.remark, view)) ?? "";
}

/** A view has only the latest lines, so the page keeps the earlier ones that it has seen. */
export function useChat(view: View, isOpen: boolean) {
  // A remark that this page has no sentence for is left out.
  const spoken = useMemo(() => view.chat.filter((line) => plainText(line, view)), [view.chat.at(-1)?.id]);
  const [lines, setLines] = useState(spoken);
  const [fresh, setFresh] = useState<ChatLine | null>(null);
  const [unread, setUnread] = useState(0);

  useEffect(() => {
    const known = lines.at(-1)?.id ?? 0;
    const earlier = lines.filter((line) => line.id < (view.chat[0]?.id ?? 0));
    setLines([...earlier, ...spoken].slice(-MOST_LINES));
    const heard = spoken.filter((line) => line.id > known && line.member !== view.you);
    for (const line of heard) announce(t("chat.said", { name: line.name, text: plainText(line, view) }));
    if (heard.some((line) => !line.remark)) sounds.message();
    // The table already shows why a bot guessed as it did.
    const news = heard.filter((line) => !line.remark?.code.startsWith("guess_"));
    if (isOpen || !news.length) return;
    setUnread((count) => count + news.length);
    setFresh(news.at(-1) ?? null);
  }, [spoken]);

  useEffect(() => {
    const timer = setTimeout(() => setFresh(null), PEEK_MS);
    return () => clearTimeout(timer);
  }, [fresh]);

  useEffect(() => {
    setUnread(0);
    setFresh(null);
  }, [isOpen]);

  return { lines, fresh, unread };
}

function Line({ line, still }: { line: ChatLine; still?: boolean }) {
  const { view } = useTable();
  const { remark } = line;
  return (
    <>
      <Emblem member={line.member} />
      <div class="chat-bubble">
        <div>
          <Name>{line.name}</Name>
          <p dir={remark ? undefined : "auto"}>{plainText(line, view)}</p>
        </div>
        {remark?.args.card && <ChatPicture id={String(remark.args.card)} still={still} />}
      </div>
    </>
  );
}

/** The newest line, for a moment, over a screen that has no room for the chat. It never takes a tap. */
export function ChatPeek({ line }: { line: ChatLine | null }) {
  if (!line) return null;
  return (
    <div key={line.id} class="chat-line chat-peek" aria-hidden="true">
      <Line line={line} still />
    </div>
  );
}

interface ChatProps {
  lines: ChatLine[];
  onReacted?: () => void;
}

export function Chat({ view, send, signal, lines, onReacted }: TableProps & ChatProps) {
  const log = useRef<HTMLDivElement>(null);
  const silence = view.you === null ? t("chat.watcher") : view.may_speak ? null : t("chat.silent");

  // The log is laid out from the bottom, where 0 is the newest line.
  useLayoutEffect(() => {
    if (lines.at(-1)?.member === view.you) log.current?.scrollTo(0, 0);
  }, [lines.at(-1)?.id]);

  return (
    <div class="chat">
      <div ref={log} class="chat-log" tabIndex={0} role="group" aria-label={t("chat.messages")}>
        {lines.length ? (
          <ol class="chat-lines">
            {lines.map((line) => (
              <li key={line.id} class={`chat-line ${line.member === view.you ? "chat-own" : ""}`}>
                <Line line={line} />
              </li>
            ))}
          </ol>
        ) : (
          <p class="chat-empty soft">{t("chat.empty")}</p>
        )}
      </div>
      {silence ? (
        <p class="chat-silent soft small">{silence}</p>
      ) : (
        <>
          <ReactionButtons
            onReact={(reaction) => {
              signal({ type: "react", reaction });
              onReacted?.();
            }}
          />
          <TextField
            label={t("chat.message")}
            hideLabel
            placeholder={t("chat.placeholder")}
            maxLength={LONGEST_MESSAGE}
            draft={`chat:${view.code}`}
            onSubmit={(text) => send({ type: "chat", text })}
          />
        </>
      )}
    </div>
  );
}
