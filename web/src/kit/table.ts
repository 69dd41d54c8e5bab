// The table that a screen is part of.
import { createContext } from "preact";
import { useContext, useEffect, useRef } from "preact/hooks";
import type { Signalled, View } from "../shell/protocol";

export interface TableAccess {
  view: View;
  /** For `api`: this seat's token, or a watcher's pass. A locked table gives its cards and record to no one else. */
  token: string | null;
  isHost: boolean;
  /** Only the owner uploads. While the owner is away, someone else is the host. */
  isOwner: boolean;
  isTv: boolean;
  subscribe: (listener: (signal: Signalled) => void) => () => void;
}

export const TableContext = createContext<TableAccess | null>(null);

export function useTable(): TableAccess {
  const table = useContext(TableContext);
  if (!table) throw new Error("useTable needs a table around it");
  return table;
}

/** Hears each reaction and pointed spot that the server passes on. */
export function useSignals(listener: (signal: Signalled) => void): void {
  const { subscribe } = useTable();
  const latest = useRef(listener);
  latest.current = listener;
  useEffect(() => subscribe((signal) => latest.current(signal)), [subscribe]);
}
