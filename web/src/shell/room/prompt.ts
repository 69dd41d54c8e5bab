// The one line that says what to do now, or whom the table is waiting for.
import { t } from "../../kit";
import type { Screens } from "../games";
import { isHost, memberOf, type TableProps } from "../session";

export function promptFor(table: TableProps, screens: Screens | undefined): string {
  const { view } = table;
  if (view.phase === "lobby") {
    if (isHost(view) && view.members.length === 1) return t("prompt.gather");
    if (isHost(view)) return t(view.cannot_start ? "prompt.cannot_start" : "prompt.start");
    const host = memberOf(view, view.host);
    return host ? t("prompt.wait_for_host", { name: host.name }) : t("prompt.empty");
  }
  if (view.paused) return t("prompt.paused");
  return screens?.prompt(table) ?? "";
}

export function isYourMove({ view, players }: TableProps): boolean {
  if (view.phase !== "playing" || view.paused || view.seat === null) return false;
  return view.waiting_for.includes(view.seat) && !players[view.seat]?.stand_in;
}

export function waitsOnlyForBots({ view, players }: TableProps): boolean {
  const isBot = (seat: number) => players[seat]?.bot || players[seat]?.stand_in;
  const isLive = view.phase === "playing" && !view.paused && view.you !== null;
  return isLive && view.waiting_for.length > 0 && view.waiting_for.every(isBot);
}
