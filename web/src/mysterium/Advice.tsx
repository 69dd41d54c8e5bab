// Asking the bots what they would pick, and showing their answers on the cards.
import { useState } from "preact/hooks";
import { Button, Emblem, Icon, t } from "../kit";
import { useSeance } from "./seance";

/** Each tap asks the next bot, about this psychic's vision. */
export function AskBot({ psychic }: { psychic: number }) {
  const { play, players, send } = useSeance();
  const [asked, setAsked] = useState(0);
  const bots = play.bots.filter((seat) => seat !== play.ghost && seat !== play.seat);
  const bot = players[bots[asked % bots.length] ?? -1];
  if (!bot) return null;
  const ask = async () => (await send({ type: "ask_bot", member: bot.id, psychic })) && setAsked(asked + 1);
  return (
    <Button kind="quiet" icon="chat" class="mys-ask" onClick={ask}>
      {t("mysterium.ask", { name: bot.name })}
    </Button>
  );
}

/** The bots that have advised this card for this psychic in this hour. Their reasons are in the chat. */
export function Advisers({ card, psychic }: { card: string; psychic: number }) {
  const { talk } = useSeance();
  const lines = talk.filter(
    ({ remark }) => remark?.type === "advice" && remark.psychic === psychic && remark.card === card,
  );
  const advisers = new Map(lines.map(({ member, name }) => [member, name]));
  if (!advisers.size) return null;
  return (
    <span class="mys-advisers">
      <Icon name="chat" />
      {[...advisers].map(([member, name]) => (
        <Emblem key={member} member={member} label={t("mysterium.advised", { name })} />
      ))}
    </span>
  );
}
