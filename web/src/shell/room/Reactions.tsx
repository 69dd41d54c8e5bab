import { useRef, useState } from "preact/hooks";
import { announce, Name, t, useSignals, useTable } from "../../kit";
import type { React } from "../protocol";
import { memberOf } from "../session";

type Reaction = React["reaction"];

const FACES: Record<Reaction, string> = { laugh: "😂", love: "😍", wow: "😮", think: "🤔", clap: "👏", groan: "😩" };
const SHOWN_MS = 3000;
const LANES = 6;

export function ReactionButtons({ onReact }: { onReact: (reaction: Reaction) => void }) {
  return (
    <div class="reactions" role="group" aria-label={t("reaction.title")}>
      {(Object.keys(FACES) as Reaction[]).map((reaction) => (
        <button
          key={reaction}
          type="button"
          class="icon-button"
          aria-label={t(`reaction.${reaction}`)}
          onClick={() => onReact(reaction)}
        >
          {FACES[reaction]}
        </button>
      ))}
    </div>
  );
}

export function FloatingReactions() {
  const { view } = useTable();
  const [shown, setShown] = useState<{ id: number; name: string; reaction: Reaction }[]>([]);
  const count = useRef(0);
  useSignals(({ member, gesture }) => {
    if (gesture.type !== "react") return;
    const { reaction } = gesture;
    const id = count.current++;
    const name = memberOf(view, member)?.name ?? "";
    if (member !== view.you) announce(t("chat.said", { name, text: t(`reaction.${reaction}`) }));
    setShown((others) => [...others.slice(1 - LANES), { id, name, reaction }]);
    setTimeout(() => setShown((all) => all.filter((each) => each.id !== id)), SHOWN_MS);
  });
  return (
    <div class="floating" aria-hidden="true">
      {shown.map(({ id, name, reaction }) => (
        <div key={id} style={{ "--lane": (id * 5) % LANES }}>
          <span>{FACES[reaction]}</span>
          <Name>{name}</Name>
        </div>
      ))}
    </div>
  );
}
