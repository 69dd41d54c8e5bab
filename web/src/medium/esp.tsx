// The two ESP cards. Opening either asks the table for more time (M24).
import { useState } from "preact/hooks";
import { Button, Confirm, Sheet, t } from "../kit";
import { Glyph } from "./art/Glyph";
import { Hand } from "./Hand";
import type { TableProps } from "./play";

function useOffer({ view: { play }, send }: TableProps) {
  const [isOpen, setOpen] = useState(false);
  const open = () => {
    if (play.may.includes("hold_on")) void send({ type: "hold_on", step: play.step });
    setOpen(true);
  };
  return { isOpen, open, close: () => setOpen(false) };
}

export function PsychicLink(table: TableProps) {
  const { isOpen, open, close } = useOffer(table);
  const { turn, prompt } = table.view.play;
  const [a = "", b = ""] = prompt;
  return (
    <>
      <Button class="md-esp-button" onClick={open}>
        <Glyph name="link" /> {t("medium.link")}
      </Button>
      {isOpen && (
        <Confirm
          title={t("medium.link")}
          action={t("medium.link.confirm")}
          onConfirm={() => table.send({ type: "psychic_link", turn: turn.number })}
          onClose={close}
        >
          <p>{t("medium.link.help", { a, b })}</p>
          <p class="soft">{t("medium.esp.cost")}</p>
        </Confirm>
      )}
    </>
  );
}

export function ClearMind(table: TableProps) {
  const { isOpen, open, close } = useOffer(table);
  const { turn, hand, deck } = table.view.play;
  const [cards, setCards] = useState<string[]>([]);
  const toggle = (card: string) => setCards(cards.includes(card) ? cards.filter((c) => c !== card) : [...cards, card]);
  return (
    <>
      <Button class="md-esp-button" onClick={open}>
        <Glyph name="clear" /> {t("medium.clear")}
      </Button>
      {isOpen && (
        <Sheet title={t("medium.clear")} onClose={close}>
          <div class="stack md-swap">
            <p>{deck < hand.length ? t("medium.clear.limited", { count: deck }) : t("medium.clear.help")}</p>
            <Hand cards={hand} chosen={cards} onChoose={toggle} />
            <p class="soft">{t("medium.esp.cost")}</p>
            <Button
              kind="primary"
              wide
              disabled={cards.length === 0 || cards.length > deck}
              onClick={() => table.send({ type: "clear_mind", turn: turn.number, cards })}
            >
              {t("medium.clear.confirm", { count: cards.length })}
            </Button>
          </div>
        </Sheet>
      )}
    </>
  );
}
