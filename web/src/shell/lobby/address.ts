// Where other devices can find this server.
import { url, useStored } from "../../kit";
import { useFetched, type ServerInfo } from "../server";

const THIS_DEVICE_ONLY = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

export interface Address {
  /** Ends in a slash. `null` when no other device can reach the server, and `undefined` until it has said. */
  base: string | null | undefined;
  choices: string[];
  choose: (base: string) => void;
}

export function useAddress(): Address {
  const { data: server } = useFetched<ServerInfo>("api/server");
  const [chosen, choose] = useStored("address", "");
  if (!server) return { base: undefined, choices: [], choose };
  const choices = (server.addresses.length ? server.addresses : [url("./")])
    .map((address) => address.replace(/\/?$/, "/"))
    .filter((address) => !THIS_DEVICE_ONLY.test(new URL(address).hostname));
  return { base: choices.includes(chosen) ? chosen : (choices[0] ?? null), choices, choose };
}

/** An address as one would type it. */
export function spoken(address: string): string {
  return address.replace(/^https?:\/\/|\/$/g, "");
}
