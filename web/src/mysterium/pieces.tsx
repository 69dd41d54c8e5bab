// The things on the table. Each is told from the others by its shape, never by colour alone.
import { Emblem, t, useSeatColour } from "../kit";
import { KINDS } from "./deck";
import type { Psychic } from "./protocol";
import { roman, twin } from "./seance";

/** A crystal ball on a stand, with its owner's emblem. */
export function Pawn({ psychics, index, label }: { psychics: Psychic[]; index: number; label?: string }) {
  const seat = psychics[index]?.seat ?? 0;
  const number = twin(psychics, index);
  return (
    <span class="mys-pawn" role={label ? "img" : undefined} aria-label={label} aria-hidden={!label}>
      <svg viewBox="0 0 24 12" aria-hidden="true">
        <path d="M6 1h12q-2 5 4 7v3H2V8q6-2 4-7z" fill={useSeatColour()(seat)} />
      </svg>
      <Emblem seat={seat} />
      {number > 0 && <b>{number}</b>}
    </span>
  );
}

/** Yes is a round tick, and no is a square cross. */
export function Mark({ yes, label }: { yes: boolean; label?: string }) {
  return (
    <svg
      class={`mys-mark ${yes ? "mys-yes" : "mys-no"}`}
      viewBox="0 0 24 24"
      role={label ? "img" : undefined}
      aria-label={label}
      aria-hidden={!label}
    >
      {yes ? <circle cx="12" cy="12" r="11" /> : <rect x="2" y="2" width="20" height="20" rx="2" />}
      <path d={yes ? "M6.5 12.5l4 4 7-8.5" : "M7.5 7.5l9 9M16.5 7.5l-9 9"} />
    </svg>
  );
}

export function Stamp({ right }: { right: boolean }) {
  return (
    <span class="mys-stamp">
      <Mark yes={right} label={t(right ? "mysterium.right" : "mysterium.wrong")} />
    </span>
  );
}

const GLYPHS = {
  character: "M12 2a5 5 0 1 1 0 10 5 5 0 0 1 0-10M3 22q0-8 9-8t9 8z",
  location: "M12 2l11 10h-3v10h-5v-7H9v7H4V12H1z",
  object:
    "M7 6a6 6 0 1 0 5.5 8.5H16V19h3v-4.5h1V18h3v-8.5H12.5A6 6 0 0 0 7 6m0 3.5a2.5 2.5 0 1 1 0 5 2.5 2.5 0 0 1 0-5",
};

export function Glyph({ kind, class: extra = "" }: { kind: keyof typeof GLYPHS; class?: string }) {
  return (
    <svg class={`mys-glyph ${extra}`} viewBox="-1 -1 26 26" aria-hidden="true">
      <path d={GLYPHS[kind]} fill-rule="evenodd" />
    </svg>
  );
}

/** How far a psychic has come: what is found is filled in. */
export function Progress({ found }: { found: number }) {
  return (
    <span class="mys-progress" role="img" aria-label={t("mysterium.found", { count: found })}>
      {KINDS.map((kind, stage) => (
        <Glyph key={kind} kind={kind} class={stage < found ? "" : "mys-glyph-open"} />
      ))}
    </span>
  );
}

export function Crow() {
  return (
    <svg class="mys-crow" viewBox="0 0 32 28" aria-hidden="true">
      <path
        fill-rule="evenodd"
        d="M32 6.5l-5.5-2.7C25 .5 19.5.8 18.3 5.5 13 8 8 15 0 22.5l2.5.3L1.5 25l10-5q1.8.7 3.5.5l1 5.5-2 1.2h8L20 26l-1-6.2c5-2 7.5-6.5 7.3-12zM17.2 26l-1-5.6 1.7-.3 1 5.9zM23.6 4a.9.9 0 1 0 0 1.8.9.9 0 0 0 0-1.8"
      />
    </svg>
  );
}

export function Quill() {
  return (
    <svg class="mys-quill" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M23 1C12 2 6 8 5 17l-3 6h1.6L14 9 7.5 18c5 0 8-2 10-5l-3-.5 4.5-2C21 8 22 5 23 1z" />
    </svg>
  );
}

export function Candle() {
  return (
    <svg class="mys-candle" viewBox="0 0 20 60" aria-hidden="true">
      <path class="mys-flame" d="M10 1c1 6 5 9 5 14a5 5.5 0 0 1-10 0c0-5 4-8 5-14z" fill="#ffc65c" />
      <path d="M10 11c2.5 4 3 8.5 0 8.5S7.5 15 10 11z" fill="#fff8e1" />
      <path d="M10 18v5" stroke="#2a1a0c" />
      <path d="M5 22q5 2 10-.5V54H5z" fill="#eadbb8" />
      <path d="M12.5 23l2.5-1.5V54h-2.5z" fill="#c9b387" />
      <path d="M4.3 22q4 1.5 6 1v5q-1.3 2.5-2.5 0v6q-1.8 3-3.5 0z" fill="#fff6dc" />
      <path d="M0 53h20q-1 3.5-7 4l3 3H4l3-3q-6-.5-7-4z" fill="#b98a3c" />
    </svg>
  );
}

/** The manor's clock has only the night's hours. The numerals are left out where it is small. */
export function Clock({ hour, hours, numerals }: { hour: number; hours: number; numerals?: boolean }) {
  const step = 360 / hours;
  return (
    <svg class="mys-clock" viewBox="-50 -50 100 100" aria-hidden="true">
      <circle
        r="47.5"
        fill="#5d4019"
        stroke="#b98a3c"
        stroke-width="4"
        stroke-dasharray="0 4.974"
        stroke-linecap="round"
      />
      <circle r="45" fill="#d9ab5c" />
      <circle r="41.5" fill="#f1e4c4" stroke="#5d4019" stroke-width="1.5" />
      <circle r="21" fill="#12292e" stroke="#b98a3c" stroke-width="1.5" />
      <circle r="16" fill="none" stroke="#f0be6e" stroke-dasharray="0 7.180" stroke-linecap="round" />
      {Array.from({ length: hours }, (_, index) => {
        const angle = ((index + 1) * step * Math.PI) / 180;
        const [x, y] = [31.5 * Math.sin(angle), -31.5 * Math.cos(angle)];
        const now = index + 1 === hour;
        return (
          <g key={index} transform={`translate(${x} ${y})`} fill={now ? "#fff3d6" : "#33230f"}>
            {(now || !numerals) && <circle r={numerals ? 9 : now ? 7 : 3.5} fill={now ? "#8c2f23" : "#33230f"} />}
            {numerals && <text y="3.8">{roman(index + 1)}</text>}
          </g>
        );
      })}
      <g class="mys-clock-hand" style={{ transform: `rotate(${hour * step}deg)` }}>
        <path d="M0-25l4.5 10L1.5-12 2.5 8h-5l1-20-3-3z" fill="#f0be6e" stroke="#33230f" stroke-width=".7" />
      </g>
      <circle r="3.5" fill="#f0be6e" stroke="#33230f" stroke-width=".7" />
    </svg>
  );
}
