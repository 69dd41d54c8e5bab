import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { t } from "../kit";
import { type Kind, KINDS, SHAPES } from "./deck";
import { Fitted } from "./Fit";
import { useGallery } from "./Gallery";
import { Painting } from "./Painting";
import { Viewer } from "./Viewer";

/** Above this many pixels on its long side, a card is worth its large file. */
const SHARP_FROM = 240;

interface CardProps {
  card: string;
  kind: Kind;
  /** What a tap opens, if more than this one picture. */
  viewer?: ComponentChildren;
  sharp?: boolean;
  class?: string;
  /** Pawns, marks and buttons that lie on the card. */
  children?: ComponentChildren;
}

/** A face-up card, as wide as its parent allows. Its shape is known before its picture, so nothing jumps. */
export function Card({ card, kind, viewer, sharp, class: extra = "", children }: CardProps) {
  const { deck, show } = useGallery();
  const { width, shape = SHAPES[kind] } = useContext(Fitted);
  const longSide = width / Math.min(shape, 1);
  const info = deck[card];
  const stretch = info ? info.width / info.height / shape : 1;
  const size = { width: `${Math.min(stretch, 1) * 100}%`, height: `${Math.min(1 / stretch, 1) * 100}%` };
  const painting = (
    <span class="mys-painting" style={size}>
      <Painting card={card} kind={kind} sharp={sharp ?? longSide > SHARP_FROM} />
    </span>
  );
  const enlarge = () => show?.(viewer ?? <Viewer main={{ cards: [card], title: t(`mysterium.kind.${kind}`) }} />);
  return (
    <div class={`mys-card mys-${kind} ${extra}`} data-card={card}>
      {show ? (
        <button type="button" class="mys-face" aria-haspopup="dialog" onClick={enlarge}>
          {painting}
        </button>
      ) : (
        <span class="mys-face">{painting}</span>
      )}
      {children}
    </div>
  );
}

export function CardBack({ label }: { label: string }) {
  return (
    <div class="mys-card mys-vision">
      <span class="mys-face mys-back" role="img" aria-label={label} />
    </div>
  );
}

/** Where a card will lie. */
export function Slot({ kind, children }: { kind: Kind; children?: ComponentChildren }) {
  return <div class={`mys-card mys-${kind} mys-slot`}>{children}</div>;
}

/** A character, a location and an object, side by side at one height. */
export function Trio(props: {
  cards: readonly string[];
  viewer?: (card: string) => ComponentChildren;
  sharp?: boolean;
}) {
  return (
    <div class="mys-trio">
      {KINDS.map((kind, stage) => {
        const card = props.cards[stage];
        if (!card) return <Slot key={kind} kind={kind} />;
        return <Card key={card} card={card} kind={kind} sharp={props.sharp ?? false} viewer={props.viewer?.(card)} />;
      })}
    </div>
  );
}
