// What every picture on a screen shares: the deck, the spots pointed at, and the one viewer.
import { type ComponentChildren, createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { useChange } from "../kit";
import { useCards } from "../pictures/cards";
import type { Point } from "../shell/protocol";
import type { Deck } from "./deck";

export interface Spot extends Omit<Point, "type"> {
  member: number;
}

interface GalleryAccess {
  deck: Deck;
  spots: readonly Spot[];
  /** Shows a viewer, or with `null` closes it. A TV has none. */
  show?: (viewer: ComponentChildren) => void;
  /** Absent for those who must keep silent. */
  point?: (spot: Omit<Spot, "member">) => void;
}

const GalleryContext = createContext<GalleryAccess>({ deck: {}, spots: [] });

export const useGallery = () => useContext(GalleryContext);

/** The pictures inside can't be enlarged. */
export function Still({ children }: { children: ComponentChildren }) {
  return <GalleryContext.Provider value={{ ...useGallery(), show: undefined }}>{children}</GalleryContext.Provider>;
}

interface GalleryProps extends Partial<Pick<GalleryAccess, "spots" | "point">> {
  /** The viewer closes when this changes, since the game has something new to show. */
  scene?: string;
  still?: boolean;
  children: ComponentChildren;
}

export function Gallery({ scene, still, spots = [], point, children }: GalleryProps) {
  const deck = useCards();
  const [viewer, setViewer] = useState<ComponentChildren>(null);
  useChange(scene, () => setViewer(null));
  return (
    <GalleryContext.Provider value={{ deck, spots, point, show: still ? undefined : setViewer }}>
      {children}
      {viewer}
    </GalleryContext.Provider>
  );
}
