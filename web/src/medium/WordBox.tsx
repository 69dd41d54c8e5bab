import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, Confirm, list, Name, rich, t, TextField } from "../kit";
import { AppealButtons } from "./appeals";
import { LONGEST_WORD, type TableProps } from "./play";

/** It stays through the whole turn, so that a phone's keyboard does too, and repeats the cues just above the keys. */
export function WordBox(table: TableProps) {
  const { view, send } = table;
  const { attempt, prompt, banned, word, may, seat, turn } = view.play;
  const [passing, setPassing] = useState<number | null>(null);
  const [refused, setRefused] = useState<number | null>(null);
  const box = useRef<HTMLDivElement>(null);
  const maySay = may.includes("say");
  const [a, b] = prompt.map((cue) => <Name key={cue}>{cue}</Name>);

  useLayoutEffect(() => {
    const isChatting = document.activeElement?.matches("input, textarea");
    if (!isChatting) box.current?.querySelector("input")?.focus({ preventScroll: true });
    const keepInSight = () => {
      if (box.current?.contains(document.activeElement))
        box.current.firstElementChild?.scrollIntoView({ block: "nearest" });
    };
    // The countdown and the reveal are staged above, so as much of the table as fits comes back into sight.
    scrollTo({ top: 0, behavior: "instant" });
    keepInSight();
    visualViewport?.addEventListener("resize", keepInSight);
    return () => visualViewport?.removeEventListener("resize", keepInSight);
  }, []);

  async function submit(text: string) {
    const accepted = await send({ type: "say", attempt, word: text });
    setRefused(accepted ? null : attempt);
    if (!accepted) box.current?.querySelector("input")?.select();
    return accepted;
  }

  return (
    <div ref={box} class="md-word-box">
      <div>
        <p id="md-cues" class="md-cues">
          {word ? rich("medium.word.sealed", { word: <Name>{word}</Name> }) : rich("medium.word.between", { a, b })}
        </p>
        {/* The shell's own message may be out of sight while a phone's keyboard is up. */}
        {refused === attempt && maySay && (
          <p class="md-banned error small">
            {rich("medium.word.banned", { words: <>{list(banned, "disjunction")}</> })}
          </p>
        )}
        <TextField
          label={t("medium.word.label")}
          hideLabel
          placeholder={t(maySay ? "medium.word.label" : "medium.word.wait")}
          action={t("medium.word.send")}
          draft={`word:${view.code}:${view.match}:${attempt}`}
          maxLength={LONGEST_WORD}
          disabled={!maySay}
          input={{ "aria-describedby": "md-cues", autocapitalize: "none" }}
          onSubmit={submit}
        />
      </div>
      <div class="md-word-more">
        <Button kind="quiet" disabled={!maySay} onClick={() => setPassing(attempt)}>
          {t("medium.pass")}
        </Button>
        <AppealButtons {...table} kind="quiet" />
      </div>
      {passing === attempt && maySay && (
        <Confirm
          title={t("medium.pass.title")}
          action={t("medium.pass.confirm")}
          danger
          onConfirm={() => send({ type: "pass", attempt })}
          onClose={() => setPassing(null)}
        >
          <p>{t(seat === turn.linker ? "medium.pass.linker" : "medium.pass.partner")}</p>
        </Confirm>
      )}
    </div>
  );
}
