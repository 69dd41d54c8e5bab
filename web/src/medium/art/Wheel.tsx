import { GLYPHS } from "./Glyph";

const SIGNS = [GLYPHS.sun, GLYPHS.spark, GLYPHS.moon, GLYPHS.spark, GLYPHS.eye, GLYPHS.spark];

/** The star chart that is stitched into the cloth. */
export function Wheel() {
  return (
    <svg class="md-wheel" viewBox="-200 -200 400 400" aria-hidden="true">
      <g fill="none" stroke="currentcolor">
        {[196, 186, 150, 146, 73].map((radius) => (
          <circle key={radius} r={radius} />
        ))}
        <circle r="191" stroke-width="10" pathLength={120} stroke-dasharray="0.1 0.9" />
        {[0, 30, 60, 90].map((angle) => (
          <path key={angle} d="M0-146 126.4 73H-126.4z" stroke-width="0.6" transform={`rotate(${angle})`} />
        ))}
      </g>
      {[...SIGNS, ...SIGNS].map((sign, index) => (
        <g key={index} transform={`rotate(${index * 30})`} fill="currentcolor">
          <path d={sign} fill-rule="evenodd" transform="translate(-12 -180)" />
          <path d="M-.5-186h1v36h-1z" transform="rotate(15)" />
        </g>
      ))}
    </svg>
  );
}
