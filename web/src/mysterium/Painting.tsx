import { Emblem, t, url } from "../kit";
import { cardText } from "../pictures/names";
import { Picture } from "../pictures/Picture";
import type { Deck, Kind } from "./deck";
import { useGallery } from "./Gallery";

/** A card in words, for those who can't see it. */
export function describe(deck: Deck, card: string, kind: Kind): string {
  const { label, description = deck[card]?.description } = cardText(card);
  if (!description) return t(`mysterium.kind.${kind}`);
  return label ? t("mysterium.described", { card: label, description }) : description;
}

/** A card's picture and the spots pointed at on it. With `sharp` the large file loads over the small one. */
export function Painting({ card, kind, sharp }: { card: string; kind: Kind; sharp?: boolean }) {
  const { deck, spots } = useGallery();
  const info = deck[card];
  const alt = describe(deck, card, kind);
  if (!info) return <span class="sr-only">{alt}</span>;
  return (
    <>
      <Picture src={url(info.small)} alt={alt} />
      {sharp && <Picture src={url(info.large)} alt="" decoding="async" />}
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
