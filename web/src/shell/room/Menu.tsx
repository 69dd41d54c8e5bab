import { useState } from "preact/hooks";
import { Button, Confirm, Icon, save, Sheet, t, toast, Toggle, useStored } from "../../kit";
import { about } from "../games";
import { LanguagePicker } from "../LanguagePicker";
import { Invite } from "../lobby/Invite";
import { Link } from "../router";
import { useCan } from "../server";
import { isHost, type TableProps } from "../session";
import { Members } from "./Members";
import { MoveSeat } from "./MoveSeat";

export function Menu({ onRules, onClose, ...table }: TableProps & { onRules: () => void; onClose: () => void }) {
  const { view, send } = table;
  const [step, setStep] = useState<"invite" | "move" | "end" | "leave" | null>(null);
  const [muted, setMuted] = useStored("muted", false);
  const hasGuests = useCan("guests");
  const hosting = isHost(view);
  const seated = view.you !== null;
  const { mode } = view;
  const playing = view.phase === "playing";

  function togglePause() {
    void send({ type: "pause", paused: !view.paused });
    onClose();
  }

  function showHints() {
    save("hints", null);
    onClose();
    toast(t("menu.hints_back"));
  }

  if (step === "invite") {
    return (
      <Sheet key={step} title={t("invite.title")} onClose={onClose}>
        <Invite code={view.code} />
      </Sheet>
    );
  }
  if (step === "move") return <MoveSeat onClose={onClose} />;
  if (step) {
    return (
      <Confirm
        title={t(`menu.${step}_title`)}
        action={t(`menu.${step}`)}
        danger
        onConfirm={() => send({ type: step === "end" ? "to_lobby" : "leave" })}
        onClose={onClose}
      >
        <p>{t(`menu.${step}_help`)}</p>
      </Confirm>
    );
  }
  return (
    <Sheet title={t("room.title", { game: about(view.game), code: view.code })} onClose={onClose}>
      <div class="menu stack">
        {!mode && <Members {...table} />}
        <div>
          <Toggle label={t("menu.sound")} value={!muted} onChange={(on) => setMuted(!on)} />
          {hosting && hasGuests && !mode && (
            <Toggle
              label={t("menu.lock")}
              help={t("menu.lock_help")}
              value={view.locked}
              onChange={(locked) => send({ type: "lock", locked })}
            />
          )}
        </div>
        <div class="menu-list">
          {hosting && playing && (
            <Button kind="quiet" icon={view.paused ? "play" : "pause"} onClick={togglePause}>
              {t(view.paused ? "menu.resume" : "menu.pause")}
            </Button>
          )}
          {hasGuests && !mode && (
            <Button kind="quiet" icon="people" onClick={() => setStep("invite")}>
              {t("menu.invite")}
            </Button>
          )}
          <Button kind="quiet" icon="book" onClick={onRules}>
            {t("rules.link")}
          </Button>
          <Button kind="quiet" icon="spark" onClick={showHints}>
            {t("menu.hints")}
          </Button>
          <LanguagePicker />
          {seated && hasGuests && (
            <Button kind="quiet" icon="phone" onClick={() => setStep("move")}>
              {t("move.title")}
            </Button>
          )}
          <Link to="" class="button button-quiet">
            <Icon name="back" />
            {t("page.home")}
          </Link>
          {hosting && playing && mode?.of.type === "case" && (
            <Button kind="quiet" icon="again" onClick={() => send({ type: "to_lobby" }).then(onClose)}>
              {t("menu.restart")}
            </Button>
          )}
          {hosting && playing && !mode && (
            <Button kind="quiet" class="error" icon="close" onClick={() => setStep("end")}>
              {t("menu.end")}
            </Button>
          )}
          {seated && !mode && (
            <Button kind="quiet" class="error" icon="leave" onClick={() => setStep("leave")}>
              {t("menu.leave")}
            </Button>
          )}
        </div>
      </div>
    </Sheet>
  );
}
