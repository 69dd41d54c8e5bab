// The signs on our cards and tokens.
const rays = (count: number, inner: number, outer: number) =>
  Array.from({ length: count * 2 }, (_, i) => {
    const [radius, angle] = [i % 2 ? inner : outer, (i * Math.PI) / count];
    return `${i ? "L" : "M"}${(12 + radius * Math.sin(angle)).toFixed(2)} ${(12 - radius * Math.cos(angle)).toFixed(2)}`;
  }).join("") + "z";

const ring = (x: number, radius: number) =>
  `M${x - radius} 12a${radius} ${radius} 0 1 0 ${radius * 2} 0a${radius} ${radius} 0 1 0 ${-radius * 2} 0z`;

export const GLYPHS = {
  sun: rays(12, 6.2, 12) + ring(12, 5.2) + ring(12, 4),
  moon: "M13 2a10 10 0 1 0 8.5 14A8.3 8.3 0 0 1 13 2zm4.5 2.5l1 2.7 2.7 1-2.7 1-1 2.7-1-2.7-2.7-1 2.7-1z",
  star: rays(8, 3.8, 11.5) + ring(12, 1.6),
  eye: "M0 12q12-14 24 0-12 14-24 0zm2.5 0q9.5 10.5 19 0-9.5-10.5-19 0z" + ring(12, 4.2) + ring(12, 1.6),
  spark: "M12 1q1.5 9.5 11 11-9.5 1.5-11 11Q10.5 13.5 1 12q9.5-1.5 11-11z",
  link: ring(8, 7.5) + ring(8, 5.6) + ring(16, 7.5) + ring(16, 5.6),
  clear:
    "M12 2c4 4.5 4 11 0 16C8 13 8 6.5 12 2zM1 9c5.5 0 9 5 9.5 11C4 20 1 15 1 9zm22 0c0 6-3 11-9.5 11C14 14 17.5 9 23 9z",
  // The fonts have no such sign, and browsers piece one together askew.
  unequal: "M4 8h9.2l2.2-5h2l-2.2 5H20v2h-5.7l-1.7 4H20v2h-8.3l-2.2 5h-2l2.2-5H4v-2h6.6l1.7-4H4z",
  voice: "M3 4h18v13H12l-5 5v-5H3zm4 5v3h2V9zm4 0v3h2V9zm4 0v3h2V9z",
} as const;

export function Glyph({ name }: { name: keyof typeof GLYPHS }) {
  return (
    <svg class="md-glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={GLYPHS[name]} fill-rule="evenodd" />
    </svg>
  );
}
