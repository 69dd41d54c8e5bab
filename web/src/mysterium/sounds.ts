// The sounds of the manor. `at` is in seconds from now.
import { bell, noise, tone } from "../kit";

export function knock(times: number): void {
  for (let rap = 0; rap < times; rap++) {
    const when = rap * 0.22;
    tone({ hz: 190, to: 70, at: when, length: 0.16, gain: 0.5 });
    noise({ hz: 750, to: 280, at: when, length: 0.09, gain: 0.45, q: 2 });
  }
}

export function strike(hour: number): void {
  for (let stroke = 0; stroke < hour; stroke++) bell({ hz: 196, at: stroke * 0.42, length: 1.8, gain: 0.13 });
}

export function whisper(): void {
  noise({ hz: 500, to: 2600, attack: 0.3, length: 0.6, gain: 0.07, q: 4 });
  tone({ hz: 880, to: 1320, attack: 0.25, length: 0.8, gain: 0.025 });
}

export function caw(): void {
  for (const at of [0, 0.3]) {
    tone({ hz: 560, to: 380, at, attack: 0.03, length: 0.22, gain: 0.05, wave: "sawtooth" });
    noise({ hz: 1500, to: 1100, at, attack: 0.03, length: 0.2, gain: 0.12, q: 5 });
  }
}

export function turnCard(at = 0): void {
  noise({ hz: 1400, to: 3800, at, attack: 0.05, length: 0.15, gain: 0.1 });
  bell({ hz: 392, at: at + 0.15, gain: 0.07 });
}

export function found(): void {
  [587, 740, 880].forEach((hz, place) => bell({ hz, at: place * 0.07, gain: 0.09 }));
}

export function coins(): void {
  [1568, 2093].forEach((hz, place) => bell({ hz, at: place * 0.08, length: 0.4, gain: 0.04 }));
}

export function dread(): void {
  tone({ hz: 55, to: 82, attack: 1, length: 1.4, gain: 0.22, wave: "triangle" });
  bell({ hz: 147, length: 2.4 });
}

export function unmask(won: boolean): void {
  const notes = won ? [294, 370, 440, 587, 740] : [294, 277, 220, 147];
  notes.forEach((hz, place) => bell({ hz, at: place * (won ? 0.13 : 0.32), length: 2.2 }));
}
