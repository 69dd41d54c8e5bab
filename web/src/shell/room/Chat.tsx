// People's messages and bots' remarks.
import "./chat.css";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { announce, Emblem, loadText, lookUp, Name, save, sounds, t, TextField } from "../../kit";
import { motifsText } from "../../text";
import type { ChatLine, View } from "../protocol";
import type { TableProps } from "../session";
import { cardText, loadCardText } from "../../pictures/names";
import { ChatPicture } from "./ChatPicture";
import { ReactionButtons } from "./Reactions";

const LONGEST_MESSAGE = 300;
const PEEK_MS = 6000;

/** A remark is empty until its sentences have come. */
function plainText({ text, remark, to }: ChatLine): string {
  if (!remark) return text;
  const name = to || t("room.departed");
  if (remark.type === "comment") return lookUp(`voice.${remark.voice}.${remark.feeling}`, { name }) ?? "";
  const cues = motifsText(remark.cues);
  if (remark.type === "advice") return lookUp(`remark.advice_${remark.grounds}`, { name, cues }) ?? "";
  return (
    lookUp(cues.length ? `voice.${remark.voice}.${remark.grounds}` : `mysterium.reason.${remark.grounds}`, { cues }) ??
    ""
  );
}

/** The lines to show, and of those that came while the chat was closed, the newest and how many. */
export function useChat(view: View, all: ChatLine[], isOpen: boolean) {
  const lines = all.filter(plainText);
  const newest = all[all.length - 1]?.id ?? 0;
  const known = useRef(newest);
  const [fresh, setFresh] = useState<ChatLine | null>(null);
  const [unread, setUnread] = useState(0);
  const [, redraw] = useState({});

  // Remarks outlast their game, and their sentences come with that game's screens.
  const lacksText = lines.length < all.length;
  useEffect(() => {
    if (lacksText)
      Promise.all([loadText("mysterium"), loadCardText()]).then(
        () => redraw({}),
        () => undefined,
      );
  }, [lacksText]);

  useEffect(() => {
    const heard = lines.filter((line) => line.id > known.current && line.member !== view.you);
    known.current = newest;
    for (const line of heard) announce(t("chat.said", { name: line.name, text: plainText(line) }));
    if (heard.some((line) => !line.remark)) sounds.message();
    // The table already shows why a bot guessed as it did.
    const news = heard.filter((line) => line.remark?.type !== "guess");
    if (isOpen || !news.length) return;
    setUnread((count) => count + news.filter((line) => line.remark?.type !== "comment").length);
    setFresh(news[news.length - 1] ?? null);
  }, [newest]);

  useEffect(() => {
    const timer = setTimeout(() => setFresh(null), PEEK_MS);
    return () => clearTimeout(timer);
  }, [fresh]);

  useEffect(() => {
    setUnread(0);
    setFresh(null);
  }, [isOpen]);

  return { lines, fresh: lines.find((line) => line.id === fresh?.id) ?? null, unread };
}

function Line({ line, still }: { line: ChatLine; still?: boolean }) {
  const { remark } = line;
  return (
    <>
      <Emblem member={line.member} />
      <div class="chat-bubble">
        <div>
          <Name>{line.name}</Name>
          <p dir={remark ? undefined : "auto"}>{plainText(line)}</p>
          {remark && <span class="chat-about">{cardText(remark.card).label}</span>}
        </div>
        {remark && <ChatPicture id={remark.card} still={still} />}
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

export function Chat({ view, send, signal, pending, lines, onReacted }: TableProps & ChatProps) {
  const log = useRef<HTMLDivElement>(null);
  const silence = view.you === null ? t("chat.watcher") : view.may_speak ? null : t("chat.silent");

  const unsent = pending.flatMap((action) => (action.type === "chat" ? [String(action.text)] : []));

  function say(text: string) {
    // The outbox has it now. A draft that came back after a reload would be said twice.
    save("draft.chat", null);
    return send({ type: "chat", text });
  }

  // The log is laid out from the bottom, where 0 is the newest line.
  useLayoutEffect(() => {
    if (lines.at(-1)?.member === view.you) log.current?.scrollTo(0, 0);
  }, [lines.at(-1)?.id]);

  return (
    <div class="chat">
      <div ref={log} class="chat-log" tabIndex={0} role="group" aria-label={t("chat.messages")}>
        {lines.length || unsent.length ? (
          <ol class="chat-lines">
            {lines.map((line) => (
              <li key={line.id} class={`chat-line ${line.member === view.you ? "chat-own" : ""}`}>
                <Line line={line} />
              </li>
            ))}
            {unsent.map((text, index) => (
              <li key={-index} class="chat-line chat-own chat-unsent">
                <Line
                  line={{ id: 0, member: view.you ?? 0, name: t("connection.sending"), text, remark: null, to: "" }}
                />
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
            onSubmit={say}
          />
        </>
      )}
    </div>
  );
}
