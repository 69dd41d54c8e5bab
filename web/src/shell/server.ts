// What the server says over HTTP, outside a table's socket.
import { useEffect, useState } from "preact/hooks";
import { api, ApiError, t } from "../kit";
import { backend } from "../kit/backend";

export interface Sharing {
  state: "off" | "missing" | "starting" | "failing" | "on" | "lost";
  address: string | null;
  /** While cloudflared is missing, the line that installs it. */
  detail: string | null;
}

export interface ServerInfo {
  addresses: string[];
  /** Whether other people and screens can come to a table. */
  guests: boolean;
  /** Whether it takes people's own words and pictures. */
  uploads: boolean;
  password: boolean;
  /** Whether finished games are kept for research. */
  keeps_games: boolean;
  /** Whether bots can be shown own pictures. */
  sight: boolean;
  /** The names of the languages that Medium has cards in, by code. */
  languages?: Record<string, string>;
  /** Whether this browser has opened the private link of whoever runs the server. */
  operator: boolean;
  /** Whether the first address is a tunnel's. */
  shared: boolean;
  /** Only the operator is told. */
  sharing: Sharing | null;
}

const RETRY_MS = 3000;

function mayPass(error: unknown): boolean {
  return !(error instanceof ApiError) || error.code === "unreachable" || [429, 503].includes(error.status);
}

/** Fetches `path`, and keeps trying for as long as the server can't answer. */
export function useFetched<T>(path: string, token?: string | null): { data?: T; error?: ApiError } {
  const [result, setResult] = useState<{ path?: string; data?: T; error?: ApiError }>({});
  useEffect(() => {
    let wanted = true;
    async function attempt() {
      if (!wanted) return;
      try {
        const data = await api<T>(path, { token });
        if (wanted) setResult({ path, data });
      } catch (thrown) {
        const error = thrown instanceof ApiError ? thrown : new ApiError(0, { code: "unreachable" });
        if (wanted) setResult({ path, error });
        if (mayPass(error)) setTimeout(attempt, RETRY_MS);
      }
    }
    void attempt();
    return () => (wanted = false);
  }, [path, token]);
  return result.path === path ? result : {};
}

let server: ServerInfo | undefined;
let asked = 0;
const readers = new Set<(server: ServerInfo) => void>();

export function refreshServer(): void {
  const turn = ++asked;
  api<ServerInfo>("api/server").then(
    (answer) => {
      if (server && (turn !== asked || JSON.stringify(answer) === JSON.stringify(server))) return;
      server = answer;
      for (const reader of readers) reader(answer);
    },
    (error: unknown) => !server && mayPass(error) && setTimeout(refreshServer, RETRY_MS),
  );
}

export async function knownServer(): Promise<ServerInfo> {
  return server ?? api<ServerInfo>("api/server");
}

/** What the server says of itself. It is asked once for the whole page, or now and every `pollMs` if that is given. */
export function useServer(pollMs?: number): ServerInfo | undefined {
  server ??= backend.local?.info as ServerInfo | undefined;
  const [, redraw] = useState(server);
  useEffect(() => {
    readers.add(redraw);
    if (server) redraw(server);
    if (!asked || pollMs) refreshServer();
    const timer = pollMs ? setInterval(refreshServer, pollMs) : undefined;
    return () => {
      readers.delete(redraw);
      clearInterval(timer);
    };
  }, [pollMs]);
  return server;
}

/** Whether to offer something. Until the server has answered, it is taken to be able to. */
export function useCan(what: "guests" | "uploads"): boolean {
  return useServer()?.[what] ?? true;
}

export function explain(error: unknown): string {
  return error instanceof ApiError ? error.message : t("refusal.unknown");
}
