import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { t } from "../kit";
import { cardText } from "../pictures/names";
import type { Kind } from "./deck";
import { Fitted } from "./Fitted";
import { useGallery } from "./Gallery";
import { describe, Painting } from "./Painting";
import { Mark } from "./pieces";
import { CellContext, useShape } from "./Spread";
import { Viewer } from "./Viewer";

/** Above this many pixels on its long side, a card is worth its large file. */
const SHARP_FROM = 240;

interface PlaceProps {
  shape: number;
  /** Shown below it, where its pile has room for names. */
  name?: string;
  card?: string;
  class?: string;
  children?: ComponentChildren;
}

/** Where something lies, as wide as its parent allows. Its shape is known before any picture, so nothing jumps. */
export function Place({ shape, name, card, class: extra = "", children }: PlaceProps) {
  const { caption, width } = useContext(CellContext);
  return (
    <div class={`mys-card ${extra}`} data-card={card}>
      <div class="mys-place" style={{ paddingTop: `${100 / shape}%` }}>
        {children}
      </div>
      {caption && (
        <p class={`mys-caption mys-caption-${caption}`}>
          <Fitted room={`${caption} ${width}`}>{name}</Fitted>
        </p>
      )}
    </div>
  );
}

interface CardProps {
  card: string;
  kind: Kind;
  /** What a tap opens, if more than this one picture. */
  viewer?: ComponentChildren;
  class?: string;
  /** Pawns, marks and buttons that lie on the card. */
  children?: ComponentChildren;
}

/** A face-up card. A picture of another shape than its place keeps its own, and its frame follows it. */
export function Card({ card, kind, viewer, class: extra = "", children }: CardProps) {
  const { deck, show } = useGallery();
  const own = useShape()(kind, [card]);
  const { width = 0, shape = own, place = 0 } = useContext(CellContext);
  const [across, down] = [Math.min(own / shape, 1), Math.min(shape / own, 1)];
  const enlarge = () => show?.(viewer ?? <Viewer main={{ cards: [card], title: t(`mysterium.kind.${kind}`) }} />);
  return (
    <Place shape={shape} card={card} name={cardText(card).label} class={`mys-${kind} ${extra}`}>
      <div class="mys-picture" style={{ width: `${across * 100}%`, height: `${down * 100}%` }}>
        <span class="mys-painting" aria-hidden={Boolean(show)}>
          <Painting card={card} kind={kind} sharp={width / Math.min(shape, 1) > SHARP_FROM} />
        </span>
        {show && (
          <button
            type="button"
            class="mys-face"
            aria-label={describe(deck, card, kind)}
            aria-haspopup="dialog"
            tabIndex={place ? -1 : 0}
            onClick={enlarge}
          />
        )}
        {children}
      </div>
    </Place>
  );
}

/** Where a card will lie, or with `faceDown` its back. */
export function Slot(props: { kind: Kind; faceDown?: boolean; children?: ComponentChildren }) {
  const usual = useShape()(props.kind);
  const { shape = usual } = useContext(CellContext);
  return (
    <Place shape={shape} class={`mys-${props.kind}`}>
      {props.faceDown ? (
        <span class="mys-picture mys-back" role="img" aria-label={t("mysterium.face_down")} />
      ) : (
        <span class="mys-picture mys-slot">{props.children}</span>
      )}
    </Place>
  );
}

/** The ring on a card's lower edge, which chooses it. The rest of the card only enlarges it. */
export function Pick(props: { label: string; pressed: boolean; onClick: () => void; children?: ComponentChildren }) {
  return (
    <button
      type="button"
      class="mys-pick"
      aria-label={props.label}
      aria-pressed={props.pressed}
      onClick={props.onClick}
    >
      <span>{props.pressed && (props.children ?? <Mark yes />)}</span>
    </button>
  );
}
