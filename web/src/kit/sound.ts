// A small synthesiser. It is silent when muted, and until the browser allows sound.
import { load } from "./storage";

interface Envelope {
  /** Seconds from now. */
  at?: number;
  length?: number;
  attack?: number;
  gain?: number;
}

interface Pitch {
  hz: number;
  /** Glides here over the sound's length. */
  to?: number;
}

let context: AudioContext | undefined;

/** Browsers start sound only inside a tap or a key press, and a phone stops it again when it sleeps. */
export function unlockSound(): void {
  if (typeof AudioContext === "undefined") return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => undefined);
}

export function soundIsUnlocked(): boolean {
  return context?.state === "running";
}

function audible(): AudioContext | undefined {
  return soundIsUnlocked() && !load("muted", false) ? context : undefined;
}

function play(source: AudioScheduledSourceNode, output: AudioNode, pitch: AudioParam, sound: Pitch & Envelope): void {
  const { hz, to, at = 0, length = 0.3, attack = 0.005, gain = 0.15 } = sound;
  const audio = source.context;
  const start = audio.currentTime + at;
  const end = start + attack + length;
  pitch.setValueAtTime(hz, start);
  if (to) pitch.exponentialRampToValueAtTime(to, end);
  const volume = audio.createGain();
  volume.gain.setValueAtTime(0, start);
  volume.gain.linearRampToValueAtTime(gain, start + attack);
  volume.gain.exponentialRampToValueAtTime(0.0001, end);
  output.connect(volume).connect(audio.destination);
  source.start(start);
  source.stop(end);
}

export function tone(sound: Pitch & Envelope & { wave?: OscillatorType }): void {
  const oscillator = audible()?.createOscillator();
  if (!oscillator) return;
  oscillator.type = sound.wave ?? "sine";
  play(oscillator, oscillator, oscillator.frequency, sound);
}

/** Filtered noise: a knock, a crack, a gust, a card sliding. */
export function noise(sound: Pitch & Envelope & { filter?: BiquadFilterType; q?: number }): void {
  const audio = audible();
  if (!audio) return;
  const buffer = audio.createBuffer(1, audio.sampleRate / 2, audio.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let i = 0; i < samples.length; i++) samples[i] = Math.random() * 2 - 1;
  const source = new AudioBufferSourceNode(audio, { buffer, loop: true });
  const filter = new BiquadFilterNode(audio, { type: sound.filter ?? "bandpass", Q: sound.q ?? 1 });
  play(source, source.connect(filter), filter.frequency, sound);
}

/** Struck metal: overtones that are not multiples of the note, the high ones dying first. */
export function bell({ hz, at, length = 1.2, gain = 0.12 }: Pitch & Envelope): void {
  [1, 2.01, 2.76, 5.4].forEach((ratio, i) => {
    tone({ hz: hz * ratio, at, length: length / (i + 1), gain: gain / (i + 1) ** 1.5 });
  });
}

function chimes(notes: number[], gap: number): void {
  notes.forEach((hz, i) => bell({ hz, at: i * gap }));
}

export const sounds = {
  tap: () => tone({ hz: 520, to: 380, length: 0.06, gain: 0.08 }),
  card: () => noise({ hz: 1800, to: 4200, attack: 0.03, length: 0.12, gain: 0.12 }),
  message: () => tone({ hz: 740, to: 880, length: 0.12, gain: 0.05 }),
  arrive: () => chimes([587], 0),
  yourMove: () => chimes([659, 988], 0.14),
  success: () => chimes([523, 659, 784, 1047], 0.1),
  failure: () => chimes([311, 233], 0.22),
};

export function vibrate(pattern: number | number[]): void {
  // Before the first tap Chrome refuses, and logs an error.
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(pattern);
}
