// Medium's own sounds.
import { bell, noise, tone } from "../kit";

const SHARD_NOTES = [3136, 2349, 3951, 2794, 3520, 2093, 2637];

function crack(): void {
  noise({ hz: 3200, filter: "highpass", at: 0.35, length: 0.12, gain: 0.3 });
  tone({ hz: 140, to: 50, at: 0.35, length: 0.3, gain: 0.25 });
  bell({ hz: 1865, at: 0.36, length: 0.7, gain: 0.05 });
}

export const cues = {
  beat: (beat: number) => bell({ hz: 659 - 110 * beat, length: 0.5 }),
  flip: () => noise({ hz: 900, to: 3800, attack: 0.06, length: 0.16, gain: 0.14 }),
  miss: () => tone({ hz: 294, to: 247, at: 0.25, length: 0.35, gain: 0.09, wave: "triangle" }),
  meld: () => [523, 659, 784, 988, 1319].forEach((hz, i) => bell({ hz, at: 0.2 + i * 0.08, length: 1.8 })),
  esp: () => tone({ hz: 330, to: 990, attack: 0.2, length: 0.6, gain: 0.08 }),
  crack,
  shatter: () => {
    crack();
    noise({ hz: 6000, to: 2500, filter: "highpass", at: 0.4, length: 0.9, gain: 0.2 });
    SHARD_NOTES.forEach((hz, i) => bell({ hz, at: 0.45 + i * 0.09, length: 0.35, gain: 0.04 }));
  },
};
