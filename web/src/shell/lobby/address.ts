// Where other devices can find this server.
import { url, useStored } from "../../kit";
import { useServer } from "../server";

const THIS_DEVICE_ONLY = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
/** Sharing may start or stop, or get a new address, while an invitation is on show. */
const POLL_MS = 4000;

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

/** An address as one would type it. */
export function spoken(address: string): string {
  return address.replace(/^https?:\/\/|\/$/g, "");
}
