// The lobby's place for everyone's own few words.
import { Icon, Name, t, TextField } from "../kit";
import type { GameProps } from "../shell/game";
import { LONGEST_WORD } from "./play";

export function GuestWords({ view, send }: GameProps<null, never, unknown>) {
  if (!view.guest_cards) return null;
  const { most, yours, total } = view.guest_cards;
  const keep = (cards: string[]) => send({ type: "set_guest_cards", cards });
  return (
    <div class="md-guest-words">
      <p class="control-help">{t("medium.guest.help", { count: most })}</p>
      <TextField
        label={t("medium.guest.label")}
        hideLabel
        placeholder={t("medium.guest.label")}
        action={t("medium.guest.add")}
        maxLength={LONGEST_WORD}
        disabled={yours.length >= most}
        input={{ autocapitalize: "none" }}
        onSubmit={(word) => keep([...yours, word])}
      />
      {yours.length > 0 && (
        <div class="md-chips">
          {yours.map((word) => (
            <button
              key={word}
              type="button"
              aria-label={t("medium.guest.remove", { word })}
              onClick={() => keep(yours.filter((each) => each !== word))}
            >
              <Name>{word}</Name> <Icon name="close" />
            </button>
          ))}
        </div>
      )}
      {total > 0 && <p class="control-help">{t("medium.guest.count", { count: total })}</p>}
    </div>
  );
}
