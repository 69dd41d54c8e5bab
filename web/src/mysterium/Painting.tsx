import { Emblem, t, url } from "../kit";
import type { Deck, Kind } from "./deck";
import { useGallery } from "./Gallery";

export function describe(deck: Deck, card: string, kind: Kind): string {
  return deck[card]?.description || t(`mysterium.kind.${kind}`);
}

/** A card's picture and the spots pointed at on it. With `sharp` the large file loads over the small one. */
export function Painting({ card, kind, sharp }: { card: string; kind: Kind; sharp?: boolean }) {
  const { deck, spots } = useGallery();
  const info = deck[card];
  const alt = describe(deck, card, kind);
  if (!info) return <span class="sr-only">{alt}</span>;
  return (
    <>
      <img key={info.small} src={url(info.small)} alt={alt} draggable={false} />
      {sharp && <img key={`sharp ${info.large}`} src={url(info.large)} alt="" draggable={false} decoding="async" />}
      {spots
        .filter((spot) => spot.card === card)
        .map(({ member, x, y }) => (
          <span key={`${member} ${x} ${y}`} class="mys-spot" style={{ left: `${x * 100}%`, top: `${y * 100}%` }}>
            <Emblem member={member} />
          </span>
        ))}
    </>
  );
}
