// Where other devices can find this server.
import { useEffect, useState } from "preact/hooks";
import { url, useStored } from "../../kit";
import { useServer } from "../server";

const THIS_DEVICE_ONLY = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
/** Sharing may start or stop, or get a new address, while an invitation is on show. */
const POLL_MS = 4000;
const DOUBT_MS = 20_000;

export interface Address {
  /** Ends in a slash. `null` when no other device can reach the server, and `undefined` until it has said. */
  base: string | null | undefined;
  /** Whether `base` is a tunnel's. */
  shared: boolean;
  choices: string[];
  choose: (base: string) => void;
}

export function useAddress(): Address {
  const server = useServer(POLL_MS);
  const [chosen, choose] = useStored("address", "");
  if (!server) return { base: undefined, shared: false, choices: [], choose };
  if (server.shared) return { base: server.addresses[0], shared: true, choices: [], choose };
  const choices = (server.addresses.length ? server.addresses : [url("./")])
    .map((address) => address.replace(/\/?$/, "/"))
    .filter((address) => !THIS_DEVICE_ONLY.test(new URL(address).hostname));
  return { base: choices.includes(chosen) ? chosen : (choices[0] ?? null), shared: false, choices, choose };
}

/** Whether this page came through a tunnel, and has been cut off for so long that there may be a new one. */
export function useLinkMayHaveChanged(offline: boolean): boolean {
  const server = useServer();
  const byTunnel = server?.shared && server.addresses[0] === url("./");
  const [long, setLong] = useState(false);
  useEffect(() => {
    setLong(false);
    const timer = offline && byTunnel ? setTimeout(() => setLong(true), DOUBT_MS) : undefined;
    return () => clearTimeout(timer);
  }, [offline, byTunnel]);
  return long;
}

/** An address as one would type it. */
export function spoken(address: string): string {
  return address.replace(/^https?:\/\/|\/$/g, "");
}
