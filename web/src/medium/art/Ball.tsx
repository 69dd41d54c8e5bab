import { useId } from "preact/hooks";
import { t } from "../../kit";
import { BALLS } from "../play";
import { GLYPHS } from "./Glyph";

const CRACKS = [
  "M79 15 70 31l5 8-13 13 3 10M70 31l-12-3-6 5M75 39l13 5 7-3M62 52l-9 1",
  "M15 66l16-5 7 7 15-15M31 61l-3-14-8-6M38 68l2 13-6 9M65 62l12 9 2 12 8 5M65 62 55 77l3 9M52 33l-8-9 1-13",
];
/** Each piece of the glass, and where it flies: right, down, and degrees of spin. */
const SHARDS: [string, number, number, number][] = [
  ["M62 52 50 33 45 11a46 46 0 0 1 34 4l-9 16 5 8z", 6, -80, 70],
  ["M75 39l-5-8 9-16a46 46 0 0 1 25 28l-14 3z", 70, -60, 140],
  ["M62 52l13-13 15 7 14-3a46 46 0 0 1-3 33L84 58z", 90, 0, -110],
  ["M62 52l39 24-14-6-8 12-9-14z", 60, 50, 200],
  ["M62 52l8 16-12 12-8-13z", -8, 70, -160],
  ["M62 52 50 67l-11 11-7-11-13 9-5-18z", -80, 36, 90],
  ["M48 50 31 47 14 58a46 46 0 0 1 7-27z", -95, -18, -130],
  ["M50 33 36 41 21 31a46 46 0 0 1 24-20z", -56, -70, -60],
];
const STARS: [number, number, number][] = [
  [64, 28, 0.5],
  [36, 58, 0.36],
  [78, 60, 0.3],
  [52, 44, 0.2],
  [58, 76, 0.22],
];

/** The crystal ball, with a crack for each one drawn. The third shatters it. `staged` shows the last blow land. */
export function Ball({ drawn, staged }: { drawn: number; staged?: boolean }) {
  const id = useId();
  const glass = `url(#${id}glass)`;
  const brass = `url(#${id}brass)`;
  const label = t("medium.ball.label", { count: drawn });
  return (
    <svg class={`md-ball ${staged ? "md-ball-staged" : ""}`} viewBox="0 0 120 132" role="img" aria-label={label}>
      <defs>
        <radialGradient id={`${id}glass`} gradientUnits="userSpaceOnUse" cx="62" cy="68" r="60">
          <stop offset="0" stop-color="#ffe3fb" />
          <stop offset="0.28" stop-color="#c68cf5" />
          <stop offset="0.68" stop-color="#5b35b0" />
          <stop offset="1" stop-color="#231458" />
        </radialGradient>
        <linearGradient id={`${id}brass`}>
          <stop offset="0" stop-color="#7a5020" />
          <stop offset="0.35" stop-color="#ffe6a8" />
          <stop offset="0.6" stop-color="#cf9c48" />
          <stop offset="1" stop-color="#66401a" />
        </linearGradient>
      </defs>
      {drawn < BALLS ? (
        <g class="md-ball-glass">
          <circle cx="60" cy="54" r="46" fill={glass} stroke="#e3ccff" stroke-opacity="0.6" />
          <g fill="none" stroke="#fff" stroke-linecap="round">
            <path d="M25 66c10 20 48 24 62 2S66 40 52 54s8 22 16 12" stroke-width="7" opacity="0.11" />
            <path d="M26 44a36 36 0 0 1 22-24" stroke-width="5" opacity="0.65" />
            <path d="M98 62a39 39 0 0 1-15 24" stroke-width="2" opacity="0.4" />
          </g>
          {STARS.map(([x, y, size]) => (
            <path key={x} d={GLYPHS.spark} transform={`translate(${x} ${y}) scale(${size})`} fill="#fff" />
          ))}
          {CRACKS.slice(0, drawn).map((d, index) => (
            <g key={d} class={index === drawn - 1 ? "md-crack md-crack-new" : "md-crack"}>
              <path d={d} pathLength={1} stroke="#1b0d40" stroke-width="3.4" opacity="0.7" />
              <path d={d} pathLength={1} stroke="#fff" stroke-width="1.5" />
            </g>
          ))}
        </g>
      ) : (
        <g fill={glass} stroke="#f1e2ff" stroke-width="0.8" stroke-linejoin="round">
          <path d="M18 73l14-15 7 20 11-11 8 13 12-17 9 19 8-12 15 3a46 46 0 0 1-84 0z" />
          <path d="M2 128l9-13 6 13zM103 128l12-9 3 9z" />
          {staged &&
            SHARDS.map(([d, x, y, spin]) => (
              <path key={d} class="md-shard" d={d} style={{ "--to": `translate(${x}px, ${y}px) rotate(${spin}deg)` }} />
            ))}
        </g>
      )}
      <g fill={brass} stroke="#3a220c" stroke-width="0.8">
        <path d="M44 104h32c-2 9 6 14 16 17H28c10-3 18-8 16-17z" />
        <path d="M25 82c6 7 12 9 18 10l3-5 5 7 9-7 9 7 5-7 3 5c6-1 12-3 18-10-1 15-14 24-35 24S26 97 25 82z" />
        <rect x="21" y="120" width="78" height="8" rx="4" />
        <path d={GLYPHS.spark} transform="translate(54.5 107.5) scale(.45)" fill="#4a1747" stroke="none" />
      </g>
    </svg>
  );
}
