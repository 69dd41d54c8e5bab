// Who holds the tables: a server, unless the static site has put its worker here before the page starts.
import type { FunctionComponent } from "preact";

/** As much of a WebSocket as a table's connection uses. */
export type Socket = Pick<WebSocket, "send" | "close" | "onopen" | "onmessage" | "onclose">;

export interface Backend {
  fetch: (url: string, init: RequestInit) => Promise<Response>;
  connect: (url: string) => Socket;
  /** Only for a backend within this browser, which can't be cut off, and whose files come from a static host. */
  local?: {
    /** The answer to `api/server`, so that the first screen need not wait for it. */
    info: unknown;
    /** How far it has got with starting, for the home page. */
    Status: FunctionComponent;
    /** What "Open a table" shows instead. */
    HostHelp: FunctionComponent<{ onClose: () => void }>;
  };
}

export const backend: Backend = {
  fetch: (url, init) => fetch(url, init),
  connect: (url) => new WebSocket(url.replace(/^http/, "ws")),
};
