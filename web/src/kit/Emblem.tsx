// Each member has a shape and a colour of their own, so that nothing depends on colour alone.
import { useContext } from "preact/hooks";
import type { View } from "../shell/protocol";
import { TableContext } from "./table";

const EMBLEMS = [
  { colour: "#f4c95d", path: "M12 2l2.9 6.6 7.1.7-5.4 4.8 1.6 7-6.2-3.7-6.2 3.7 1.6-7L2 9.3l7.1-.7z" },
  { colour: "#8cc8ff", path: "M14 2a10 10 0 1 0 8 14A8.5 8.5 0 0 1 14 2z" },
  { colour: "#ff94a6", path: "M12 22C5 16 2 13 2 8.5 2 3 9 1.5 12 7c3-5.5 10-4 10 1.5C22 13 19 16 12 22z" },
  {
    colour: "#8fdc9c",
    path: "M12 2a4.5 4.5 0 0 1 4 6.7 4.6 4.6 0 1 1-3 7.3l2 6H9l2-6a4.6 4.6 0 1 1-3-7.3A4.5 4.5 0 0 1 12 2z",
  },
  { colour: "#cdaaff", path: "M12 1l8 11-8 11-8-11z" },
  { colour: "#ffab6b", path: "M15 1L4 14h6l-1 9 11-14h-6.5z" },
  { colour: "#f2ede2", path: "M1 12q11-15 22 0-11 15-22 0zM12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8z" },
  { colour: "#6fdcd2", path: "M4 2h16q0 7-6 10 6 3 6 10H4q0-7 6-10-6-3-6-10z" },
  { colour: "#d6e26b", path: "M12 2l11 18H1z" },
  {
    colour: "#f5a3e6",
    path: "M12 1a6 6 0 0 1 2 11.7V16h4v2.5h-4v2h4V23h-8V12.7A6 6 0 0 1 12 1zm0 3.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  },
  { colour: "#a9b4ff", path: "M12 1c3 6 8 9 8 14a8 8 0 0 1-16 0c0-5 5-8 8-14z" },
  { colour: "#d9b99b", path: "M4 4h16v16H4zM9 9v6h6V9z" },
] as const;

/** A member keeps the emblem that their id points at, unless an earlier member has it. */
function placeOf(member: number, view: View | undefined): number {
  const taken = new Set<number>();
  for (const id of view?.members.map((each) => each.id).sort((a, b) => a - b) ?? []) {
    let place = id % EMBLEMS.length;
    while (taken.has(place)) place = taken.size < EMBLEMS.length ? (place + 1) % EMBLEMS.length : place + 1;
    if (id === member) return place;
    taken.add(place);
  }
  return member % EMBLEMS.length;
}

const emblemAt = (place: number) => EMBLEMS[place % EMBLEMS.length] ?? EMBLEMS[0];

/** Gives the colour of a seat of the game. It is light: dark ink reads on it, and it reads on the page. */
export function useSeatColour(): (seat: number) => string {
  const view = useContext(TableContext)?.view;
  return (seat) => emblemAt(placeOf(view?.players[seat] ?? seat, view)).colour;
}

/** The emblem of a `seat` of the game, or of a `member` by id. It is 1.5em wide, and silent without a `label`. */
export function Emblem({ seat = 0, member, label }: { seat?: number; member?: number; label?: string }) {
  const view = useContext(TableContext)?.view;
  const place = placeOf(member ?? view?.players[seat] ?? seat, view);
  const { colour, path } = emblemAt(place);
  const [ground, ink] = place < EMBLEMS.length ? [colour, "#1b1226"] : ["#1b1226", colour];
  return (
    <svg class="emblem" viewBox="-6 -6 36 36" role={label ? "img" : undefined} aria-label={label} aria-hidden={!label}>
      <circle cx="12" cy="12" r="17" fill={ground} stroke={ink} stroke-width="1.5" />
      <path d={path} fill={ink} fill-rule="evenodd" />
    </svg>
  );
}
