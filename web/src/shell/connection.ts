// A table's socket: it notices when it is dead, comes back, and never loses or repeats a move.
import { api, ApiError, url } from "../kit";
import { backend, type Socket } from "../kit/backend";
import { secondsLeft } from "../kit/Countdown";
import type { Pending } from "./game";
import { Outbox } from "./outbox";
import type { Act, Bye, ChatLine, ClientMessage, Refused, ServerMessage, Signal, Signalled, View } from "./protocol";
import { keepWatcherPass, watcherPass } from "./seats";

const PING_AFTER_MS = 3000;
const PONG_WITHIN_MS = 3500;
const CONNECT_WITHIN_MS = 6000;
const LONGEST_WAIT_MS = 2500;
const DOUBLE_TAP_MS = 400;
const RETRY_ACT_MS = 1200;
const MOST_RETRIES = 3;
const MOST_LINES = 200;
const PASSING_REFUSALS = ["too_fast", "store_unavailable"];
/** They mean the same if another game has started by the time they arrive. */
const TIMELESS_ACTIONS = ["chat", "leave", "lock", "rename", "answer_request", "send_watchers_away"];

/** `blocked`: the server answers HTTP, but something in between stops WebSockets. */
export type Status = "connecting" | "online" | "offline" | "blocked";

export interface ConnectionState {
  status: Status;
  view: View | null;
  /** The view's lines of chat, after the earlier ones that the table keeps. */
  chat: ChatLine[];
  /** The actions that the server has yet to answer, oldest first. */
  pending: Pending[];
  bye: Bye["code"] | null;
}

interface Unanswered {
  act: Act;
  retries: number;
  settle: (accepted: boolean) => void;
  onRefused: (refusal: Refused) => void;
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

export class Connection {
  state: ConnectionState = { status: "connecting", view: null, chat: [], pending: [], bye: null };

  private socket: Socket | null = null;
  /** The one thing to do next if nothing arrives: ping, give the socket up, or open another. */
  private timer = 0;
  private failures = 0;
  private failuresWhileReachable = 0;
  private readonly closed = new AbortController();
  private readonly unanswered = new Map<string, Unanswered>();
  private readonly outbox: Outbox;
  private readonly signalListeners = new Set<(signal: Signalled) => void>();
  private last: { text: string; id: string; at: number; answer: Promise<boolean> } | null = null;

  constructor(
    private readonly code: string,
    private readonly token: string | null,
    private readonly onChange: () => void,
    private readonly onRefused: (refusal: Refused) => void,
  ) {
    this.outbox = new Outbox(code, token);
  }

  open(): void {
    const { signal } = this.closed;
    addEventListener("online", this.wake, { signal });
    addEventListener("pageshow", this.wake, { signal });
    document.addEventListener("visibilitychange", this.wake, { signal });
    for (const act of this.outbox.read()) void this.awaitAnswer(act, this.onRefused);
    this.connect();
  }

  /** What is unanswered stays in the outbox, for the next visit. */
  close(): void {
    this.closed.abort();
    this.dropSocket();
    for (const { settle } of this.unanswered.values()) settle(false);
  }

  /** Resolves to whether the action was accepted, however many reconnections that takes. */
  readonly send = (action: { type: string }, onRefused = this.onRefused): Promise<boolean> => {
    if (this.closed.signal.aborted) return Promise.resolve(false);
    const text = JSON.stringify(action);
    const { last } = this;
    const isRecent = last && (this.unanswered.has(last.id) || performance.now() - last.at < DOUBLE_TAP_MS);
    // Bots are the one thing that people ask for twice in a row on purpose.
    if (isRecent && last.text === text && action.type !== "add_bot") return last.answer;

    const { view } = this.state;
    const match = TIMELESS_ACTIONS.includes(action.type) ? undefined : view?.match;
    const act: Act = { type: "act", id: newId(), action, match, version: view?.version };
    this.outbox.add(act);
    const answer = this.awaitAnswer(act, onRefused);
    this.last = { text, id: act.id, at: performance.now(), answer };
    this.post(act);
    return answer;
  };

  readonly signal = (gesture: Signal["gesture"]): void => this.post({ type: "signal", gesture });

  readonly subscribe = (listener: (signal: Signalled) => void): (() => void) => {
    this.signalListeners.add(listener);
    return () => this.signalListeners.delete(listener);
  };

  private update(change: Partial<ConnectionState>): void {
    this.state = { ...this.state, ...change };
    this.onChange();
  }

  private awaitAnswer(act: Act, onRefused: Unanswered["onRefused"]): Promise<boolean> {
    return new Promise((settle) => {
      this.unanswered.set(act.id, { act, retries: 0, settle, onRefused });
      this.updatePending();
    });
  }

  private updatePending(): void {
    this.update({ pending: [...this.unanswered.values()].map(({ act }) => act.action as Pending) });
  }

  private after(ms: number, step: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(step, ms);
  }

  /** A worker that is silent is only busy. */
  private expectNews(withinMs: number): void {
    if (backend.local) clearTimeout(this.timer);
    else this.after(withinMs, this.lost);
  }

  private post(message: ClientMessage): void {
    if (this.state.status === "online") this.socket?.send(JSON.stringify(message));
  }

  private connect(): void {
    const socket = backend.connect(url(`api/tables/${this.code}/socket`));
    this.socket = socket;
    socket.onopen = () => {
      this.failuresWhileReachable = 0;
      socket.send(JSON.stringify({ type: "hello", token: this.token ?? watcherPass(this.code) }));
      this.expectNews(CONNECT_WITHIN_MS);
    };
    socket.onmessage = (event: MessageEvent<string>) => this.receive(JSON.parse(event.data));
    socket.onclose = this.lost;
    this.expectNews(CONNECT_WITHIN_MS);
  }

  private dropSocket(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  private readonly lost = (): void => {
    this.dropSocket();
    if (this.state.status !== "blocked") this.update({ status: "offline" });
    if (this.failures > 0) void this.diagnose();
    const wait = Math.min(LONGEST_WAIT_MS, 250 * 2 ** this.failures++);
    this.after(wait * (0.5 + Math.random() / 2), () => this.connect());
  };

  /** A failed WebSocket tells a page nothing, so plain HTTP is asked what is wrong. */
  private async diagnose(): Promise<void> {
    const error = await api(`api/tables/${this.code}`, { signal: this.closed.signal }).then(
      () => null,
      (thrown: unknown) => thrown,
    );
    if (this.closed.signal.aborted || this.state.status === "online") return;
    if (error instanceof ApiError && (error.code === "no_table" || error.code === "damaged"))
      return this.end(error.code);
    this.failuresWhileReachable = error ? 0 : this.failuresWhileReachable + 1;
    this.update({ status: this.failuresWhileReachable >= 3 ? "blocked" : "offline" });
  }

  private readonly ping = (): void => {
    this.post({ type: "ping" });
    this.expectNews(PONG_WITHIN_MS);
  };

  /** A phone that wakes can't trust its socket, and shouldn't sit out a wait. */
  private readonly wake = (): void => {
    if (document.hidden || this.state.status === "connecting") return;
    if (this.state.status === "online") return this.ping();
    this.dropSocket();
    this.connect();
  };

  private end(bye: Bye["code"]): void {
    // A table that can't be read today may be mended.
    if (bye !== "damaged") for (const id of this.unanswered.keys()) this.settle(id, false);
    if (!this.token && (bye === "sent_away" || bye === "locked")) keepWatcherPass(this.code, null);
    this.close();
    this.update({ bye, status: "offline" });
  }

  private receive(message: ServerMessage): void {
    this.after(PING_AFTER_MS, this.ping);
    if (message.type === "view") this.show(message);
    else if (message.type === "history") this.update({ chat: message.lines });
    else if (message.type === "ack") this.settle(message.id, true);
    else if (message.type === "refused") this.refused(message);
    else if (message.type === "bye") this.end(message.code);
    else if (message.type === "signal") for (const listener of this.signalListeners) listener(message);
  }

  private show(view: View): void {
    // A new socket's first view always counts: the server may have been restored from a backup.
    const isFirst = this.state.status !== "online";
    if (!isFirst && view.version < (this.state.view?.version ?? 0)) return;
    if (view.clock) secondsLeft(view.clock);
    this.failures = 0;
    if (isFirst && view.watcher_pass) keepWatcherPass(this.code, view.watcher_pass);
    const someoneWent = this.state.view?.members.some(({ id }) => !view.members.some((member) => member.id === id));
    const firstLine = view.chat[0]?.id ?? 0;
    const earlier = this.state.chat.filter((line) => line.id < firstLine);
    this.update({ view, chat: [...earlier, ...view.chat].slice(-MOST_LINES), status: "online" });
    // Lines may have been missed during a cut, and those of someone who is removed go.
    if (firstLine > 1 && (isFirst || someoneWent)) this.post({ type: "recall" });
    if (isFirst) for (const { act } of this.unanswered.values()) this.post(act);
  }

  private refused(refusal: Refused): void {
    const waiting = this.unanswered.get(refusal.id ?? "");
    if (!waiting) return;
    const { act } = waiting;
    if (PASSING_REFUSALS.includes(refusal.code) && waiting.retries++ < MOST_RETRIES) {
      setTimeout(() => this.unanswered.has(act.id) && this.post(act), RETRY_ACT_MS);
      return;
    }
    if (this.last?.id === act.id) this.last = null;
    this.settle(act.id, false);
    waiting.onRefused(refusal);
  }

  private settle(id: string, accepted: boolean): void {
    this.unanswered.get(id)?.settle(accepted);
    this.unanswered.delete(id);
    this.outbox.remove(id);
    this.updatePending();
  }
}
