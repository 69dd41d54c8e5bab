// Cards and tokens.
import "./pieces.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../kit";
import { Glyph } from "./art/Glyph";
import { leastPoints } from "./play";

const CARD_SIGNS = ["sun", "moon", "star", "eye"] as const;
const TOKEN_SIGNS = ["sun", "moon", "star"] as const;

/** In ordinary Latin letters. Pictographs and East Asian characters are the widest. */
function breadth(char: string): number {
  if (char > "\u2e7f") return 1.8;
  if (/[mwжмфшщыю]/i.test(char)) return 1.6;
  return /\p{Lu}/u.test(char) ? 1.3 : 1;
}

/** About how many letters must fit on a line. */
function lineLength(text: string): number {
  const width = (part: string) => [...part].reduce((sum, char) => sum + breadth(char), 0);
  const longest = Math.max(...text.split(/\s+/).map(width));
  return Math.min(17, Math.max(longest, Math.sqrt(width(text) * 5)));
}

/** Sets `--percent` on its parent to a hundredth of that one's width, since older browsers have no `cqw`. */
export function Ruler() {
  const ruler = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) =>
      entry?.target.parentElement?.style.setProperty("--percent", `${entry.contentRect.width / 100}px`),
    );
    if (ruler.current) observer.observe(ruler.current);
    return () => observer.disconnect();
  }, []);
  return <span ref={ruler} class="md-ruler" />;
}

/** Someone's word, as large as fits the card or slip around it. */
export function Word({ children }: { children: string }) {
  return (
    <bdi class="md-word" style={{ "--letters": lineLength(children) }}>
      {children}
    </bdi>
  );
}

export function Card({ word }: { word: string }) {
  const sum = [...word].reduce((total, char) => total + char.charCodeAt(0), 0);
  return (
    <span class="md-card">
      <Ruler />
      <span class="md-card-face">
        <Glyph name={CARD_SIGNS[sum % CARD_SIGNS.length] ?? "sun"} />
        <Word>{word}</Word>
        <span class="md-flourish" />
      </span>
    </span>
  );
}

export function CardBack() {
  return (
    <span class="md-back">
      <Glyph name="eye" />
    </span>
  );
}

/** A token from the pile of an attempt, counted from 0. It shows its `value` once that is known. */
export function Token({ attempt, value }: { attempt: number; value?: number }) {
  const least = leastPoints(attempt);
  const label = value ? t("medium.points", { count: value }) : t("medium.token", { least, most: least + 1 });
  return (
    <span class={`md-token md-token-${attempt}`} role="img" aria-label={label}>
      {value ?? <Glyph name={TOKEN_SIGNS[attempt] ?? "star"} />}
    </span>
  );
}

export function TurnedToken({ value }: { value: number }) {
  return <Token attempt={Math.floor((6 - value) / 2)} value={value} />;
}
