import { sounds, t } from "../kit";
import { Card } from "./pieces";

interface HandProps {
  cards: string[];
  chosen: string[];
  onChoose: (card: string) => void;
  /** Out of the way, while there is no card to play. */
  resting?: boolean;
}

/** A tap only lifts a card. Playing or swapping it takes another button. */
export function Hand({ cards, chosen, onChoose, resting }: HandProps) {
  return (
    <ul class={`md-hand ${resting ? "md-hand-resting" : ""}`} aria-label={t("medium.hand")}>
      {cards.map((card, index) => (
        <li key={card} style={{ "--from-middle": index - (cards.length - 1) / 2 }}>
          <button
            type="button"
            aria-pressed={chosen.includes(card)}
            onClick={() => {
              sounds.tap();
              onChoose(card);
            }}
          >
            <Card word={card} />
          </button>
        </li>
      ))}
    </ul>
  );
}
