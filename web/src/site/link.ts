// The page's end of the worker, in the shapes of `fetch` and of a WebSocket.
import { language, url } from "../kit";
import type { Socket } from "../kit/backend";
import { AT_FIRST, type ToPage, type ToWorker } from "./messages";

/** What the builder has put in the page. */
export const site: { listing: string; info: unknown; source: string | null } = JSON.parse(
  document.getElementById("site")?.textContent ?? "",
);

const worker = new Worker(new URL("./worker/index.ts", import.meta.url), { type: "module" });
const post = (message: ToWorker) => worker.postMessage(message);
const answers = new Map<number, (text: string) => void>();
const sockets = new Map<number, WorkerSocket>();
let lastId = 0;
let progress = AT_FIRST;
let worksOffline = false;

export const listeners = new Set<() => void>();
const changed = () => listeners.forEach((listener) => listener());

export function state() {
  return { ...progress, worksOffline, isWanted: answers.size + sockets.size > 0 };
}

export async function request(address: string, { method = "GET", body }: RequestInit): Promise<Response> {
  const path = address.slice(url("./").length);
  if (path === "api/server") return new Response(JSON.stringify(site.info));
  const id = ++lastId;
  post({ type: "request", id, method, path, body: typeof body === "string" ? body : "" });
  const text = await new Promise<string>((resolve) => {
    answers.set(id, resolve);
    changed();
  });
  answers.delete(id);
  changed();
  const { answer, refusal } = JSON.parse(text);
  return new Response(JSON.stringify(refusal ?? answer), { status: refusal ? 400 : 200 });
}

class WorkerSocket {
  onopen: (() => void) | null = null;
  onmessage: ((event: MessageEvent) => void) | null = null;
  onclose: (() => void) | null = null;
  private readonly connection = ++lastId;

  constructor(private readonly code: string) {
    sockets.set(this.connection, this);
    changed();
    queueMicrotask(() => this.onopen?.());
  }

  send(text: string): void {
    post({ type: "send", connection: this.connection, code: this.code, text });
  }

  close(): void {
    sockets.delete(this.connection);
    changed();
    post({ type: "close", connection: this.connection, code: this.code });
  }
}

export function connect(address: string): Socket {
  return new WorkerSocket(address.split("/").at(-2) ?? "") as Socket;
}

worker.onmessage = ({ data }: MessageEvent<ToPage>) => {
  if (data.type === "answer") answers.get(data.id)?.(data.text);
  else if (data.type === "closed") sockets.get(data.connection)?.onclose?.();
  else if (data.type === "message")
    sockets.get(data.connection)?.onmessage?.(new MessageEvent("message", { data: data.text }));
  else if (data.type === "outdated") location.reload();
  else {
    progress = data.progress;
    changed();
  }
};

worker.onerror = () => {
  progress = { ...progress, python: "failed" };
  changed();
};

const installed = matchMedia("(display-mode: standalone)").matches;
post({ type: "start", listing: url(site.listing), language, installed });
// In a tab, some browsers would ask the person.
if (installed) void navigator.storage?.persist?.();

// There is none over plain HTTP, and some private windows refuse it. The site then plays, but only online.
void navigator.serviceWorker?.register(url("service-worker.js")).then(
  async () => {
    await navigator.serviceWorker.ready;
    worksOffline = true;
    changed();
  },
  () => undefined,
);
