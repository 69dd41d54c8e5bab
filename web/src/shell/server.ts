// What the server says over HTTP, outside a table's socket.
import { useEffect, useState } from "preact/hooks";
import { api, ApiError, t } from "../kit";
import type { View } from "./protocol";

export interface ServerInfo {
  addresses: string[];
  password: boolean;
  /** Whether this browser has opened the private link of whoever runs the server. */
  operator: boolean;
}

export interface TableInfo extends Pick<View, "code" | "game" | "phase" | "locked"> {
  names: string[];
}

const RETRY_MS = 3000;

/** Fetches `path`, and keeps trying for as long as the server can't answer. */
export function useFetched<T>(path: string): { data?: T; error?: ApiError } {
  const [result, setResult] = useState<{ path?: string; data?: T; error?: ApiError }>({});
  useEffect(() => {
    let wanted = true;
    async function attempt() {
      if (!wanted) return;
      try {
        const data = await api<T>(path);
        if (wanted) setResult({ path, data });
      } catch (thrown) {
        const error = thrown instanceof ApiError ? thrown : new ApiError(0, { code: "unreachable" });
        if (wanted) setResult({ path, error });
        if (error.code === "unreachable" || [429, 503].includes(error.status)) setTimeout(attempt, RETRY_MS);
      }
    }
    void attempt();
    return () => (wanted = false);
  }, [path]);
  return result.path === path ? result : {};
}

export function useServer(): ServerInfo | undefined {
  return useFetched<ServerInfo>("api/server").data;
}

export function explain(error: unknown): string {
  return error instanceof ApiError ? error.message : t("refusal.unknown");
}
