import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, Confirm, Name, rich, t } from "../kit";
import { AppealButtons } from "./appeals";
import type { TableProps } from "./play";
import { WordField } from "./WordField";

/** It stays through the whole turn, so that a phone's keyboard does too, and repeats the cues just above the keys. */
export function WordBox(table: TableProps) {
  const { view, send } = table;
  const { attempt, prompt, word, may, seat, turn } = view.play;
  const [passing, setPassing] = useState<number | null>(null);
  const box = useRef<HTMLDivElement>(null);
  const maySay = may.includes("say");
  const type = maySay ? "say" : may.includes("change_word") ? "change_word" : undefined;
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

  // Each attempt adds a row to the table, which on a small phone would push the field off the screen.
  useLayoutEffect(() => {
    if (maySay) box.current?.firstElementChild?.scrollIntoView({ block: "nearest" });
  }, [attempt, maySay]);

  return (
    <div ref={box} class="md-word-box">
      <WordField
        {...table}
        type={type}
        label={t("medium.word.label")}
        placeholder={t(maySay ? "medium.word.label" : type ? "medium.word.another" : "medium.word.wait")}
        action={t(type === "change_word" ? "medium.word.change" : "medium.word.send")}
      >
        {word ? rich("medium.word.sealed", { word: <Name>{word}</Name> }) : rich("medium.word.between", { a, b })}
      </WordField>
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
