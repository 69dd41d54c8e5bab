// Pictures at full size: one pinned, and others to swipe past it.
import Panzoom, { type PanzoomObject } from "@panzoom/panzoom";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, IconButton, Sheet, t } from "../kit";
import { cardText } from "../pictures/names";
import { useGallery } from "./Gallery";
import { Painting } from "./Painting";
import { useRoom } from "./Spread";

const SWIPE_PIXELS = 40;
const TAP_PIXELS = 10;
const MARGIN_PIXELS = 8;
const ZOOMED_FROM = 1.05;

export interface Strip {
  title: string;
  cards: readonly string[];
  /** The card to open at, if it is among them. */
  at?: string;
  /** What lies on a card. */
  marks?: (card: string) => ComponentChildren;
}

interface ViewerProps {
  main: Strip;
  pinned?: Strip;
  /** What can be done with the main card that is showing. */
  action?: (card: string) => ComponentChildren;
}

export function Viewer({ main, pinned, action }: ViewerProps) {
  const { show, point } = useGallery();
  const [mainCard, setMainCard] = useState(main.at);
  const [pinnedCard, setPinnedCard] = useState(pinned?.at);
  const [alone, setAlone] = useState<"main" | "pinned" | null>(null);
  const [pointing, setPointing] = useState(false);
  const beside = pinned?.cards.length ? pinned : undefined;
  const showing = (strip: Strip, card?: string) => (card && strip.cards.includes(card) ? card : (strip.cards[0] ?? ""));
  const pane = (which: "main" | "pinned", strip: Strip, card: string | undefined, onTurn: (card: string) => void) => (
    <Pane
      strip={strip}
      card={showing(strip, card)}
      onTurn={onTurn}
      onPoint={pointing ? (spot) => (point?.(spot), setPointing(false)) : undefined}
    >
      {beside && (
        <IconButton
          icon={alone ? "pin" : "zoom"}
          label={t(alone ? "mysterium.viewer.beside" : "mysterium.viewer.alone", { title: strip.title })}
          onClick={() => setAlone(alone ? null : which)}
        />
      )}
    </Pane>
  );
  return (
    <Sheet size="full" class="mys-viewer" title={t("mysterium.viewer.title")} onClose={() => show?.(null)}>
      <div class="mys-panes">
        {beside && alone !== "main" && pane("pinned", beside, pinnedCard, setPinnedCard)}
        {alone !== "pinned" && pane("main", main, mainCard, setMainCard)}
      </div>
      <div class="mys-viewer-actions">
        {point && (
          <Button class="mys-point" aria-pressed={pointing} onClick={() => setPointing(!pointing)}>
            {t(pointing ? "mysterium.viewer.pointing" : "mysterium.viewer.point")}
          </Button>
        )}
        {alone !== "pinned" && action?.(showing(main, mainCard))}
      </div>
    </Sheet>
  );
}

interface PaneProps {
  strip: Strip;
  card: string;
  onTurn: (card: string) => void;
  onPoint?: (spot: { card: string; x: number; y: number }) => void;
  children: ComponentChildren;
}

function Pane({ strip, card, onTurn, onPoint, children }: PaneProps) {
  const { cards, title } = strip;
  const index = cards.indexOf(card);
  const [direction, setDirection] = useState(0);
  const turn = (step: number) => {
    setDirection(step);
    onTurn(cards[(index + step + cards.length) % cards.length] ?? card);
  };
  const turnByKey = ({ key }: KeyboardEvent) => key.match(/^Arrow(Left|Right)$/) && turn(key === "ArrowLeft" ? -1 : 1);
  return (
    <section class="mys-pane" aria-label={title} onKeyDown={turnByKey} style={{ "--direction": direction }}>
      <div class="mys-pane-picture" aria-live="polite">
        <Lens key={card} card={card} onSwipe={turn} onPoint={onPoint}>
          {strip.marks?.(card)}
        </Lens>
      </div>
      <p class="mys-pane-title">
        <span>{cardText(card).name ?? title}</span>
        {cards.length > 1 && <span>{t("mysterium.viewer.place", { place: index + 1, total: cards.length })}</span>}
      </p>
      <div class="mys-pane-tools">{children}</div>
      {cards.length > 1 && (
        <>
          <IconButton class="mys-before" icon="back" label={t("mysterium.viewer.before")} onClick={() => turn(-1)} />
          <IconButton class="mys-after" icon="next" label={t("mysterium.viewer.after")} onClick={() => turn(1)} />
        </>
      )}
    </section>
  );
}

/** One picture, to pinch, wheel and drag. Until it is zoomed, a drag is a swipe. */
function Lens(props: Pick<PaneProps, "card" | "onPoint" | "children"> & { onSwipe: (step: number) => void }) {
  const { card, onPoint, onSwipe } = props;
  const info = useGallery().deck[card];
  const [lens, room] = useRoom();
  const shape = info ? info.width / info.height : 1;
  const width = Math.max(0, Math.min(room.width - MARGIN_PIXELS, (room.height - MARGIN_PIXELS) * shape));
  const glass = useRef<HTMLDivElement>(null);
  const picture = useRef<HTMLDivElement>(null);
  const zoom = useRef<PanzoomObject>();
  const press = useRef<{ x: number; y: number } | null>(null);
  const [drag, setDrag] = useState(0);

  useLayoutEffect(() => {
    if (!glass.current) return;
    const options = { minScale: 1, maxScale: 5, step: 0.7, contain: "outside", cursor: "" } as const;
    // By default Panzoom keeps the press to itself, and there would be no swipe.
    const panzoom = Panzoom(glass.current, { ...options, handleStartEvent: () => undefined });
    zoom.current = panzoom;
    return () => panzoom.destroy();
  }, []);

  const zoomed = () => (zoom.current?.getScale() ?? 1) > ZOOMED_FROM;

  function release(event: PointerEvent) {
    const from = press.current;
    press.current = null;
    setDrag(0);
    const box = picture.current?.getBoundingClientRect();
    if (!from || !box || event.type !== "pointerup") return;
    const [across, down] = [event.clientX - from.x, event.clientY - from.y];
    const [x, y] = [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
    if (Math.hypot(across, down) < TAP_PIXELS) {
      if (Math.min(x, y) >= 0 && Math.max(x, y) <= 1) onPoint?.({ card, x, y });
    } else if (!zoomed() && Math.abs(across) > Math.max(SWIPE_PIXELS, Math.abs(down))) onSwipe(-Math.sign(across));
  }

  return (
    <div
      ref={lens}
      class={`mys-lens ${onPoint ? "mys-lens-pointing" : ""}`}
      data-card={card}
      onPointerDown={(event) => (press.current = event.isPrimary ? { x: event.clientX, y: event.clientY } : null)}
      onPointerMove={(event) => setDrag(press.current && !zoomed() ? event.clientX - press.current.x : 0)}
      onPointerUp={release}
      onPointerCancel={release}
      onPointerLeave={release}
      onWheel={(event) => zoom.current?.zoomWithWheel(event, { step: 0.3 })}
      onDblClick={(event) => (zoomed() ? zoom.current?.reset() : zoom.current?.zoomToPoint(2.5, event))}
    >
      <div ref={glass} class="mys-glass">
        <div
          ref={picture}
          class="mys-painting"
          style={{ width: `${width}px`, height: `${width / shape}px`, transform: `translateX(${drag}px)` }}
        >
          <Painting card={card} kind={info?.kind ?? "vision"} sharp />
          {props.children}
        </div>
      </div>
      {onPoint && (
        <Button class="mys-point-middle" onClick={() => onPoint({ card, x: 0.5, y: 0.5 })}>
          {t("mysterium.viewer.point_middle")}
        </Button>
      )}
    </div>
  );
}
