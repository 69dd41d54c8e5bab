import { Choice, Stepper, t, Toggle } from "../kit";
import OwnPictures from "../pictures/OwnPictures";
import type { GameProps } from "../shell/game";
import type { Options as Settings } from "./protocol";

const DIFFICULTIES = ["easy", "medium", "hard"] as const;
const TIMERS = ["strict", "advisory", "off"] as const;

export function Options(props: GameProps<null, never, Settings>) {
  const { view, send } = props;
  const { difficulty, timer, seconds, free_knocks } = view.options;
  const disabled = view.you === null || view.you !== view.host;
  const set = (options: Partial<Settings>) => send({ type: "set_options", options });
  return (
    <>
      <Choice
        label={t("mysterium.difficulty")}
        help={t(`mysterium.difficulty.${difficulty}_help`)}
        options={DIFFICULTIES.map((value) => ({ value, label: t(`mysterium.difficulty.${value}`) }))}
        value={difficulty}
        onChange={(value) => set({ difficulty: value })}
        disabled={disabled}
      />
      <Choice
        label={t("mysterium.timer")}
        help={t(`mysterium.timer.${timer}_help`)}
        options={TIMERS.map((value) => ({ value, label: t(`mysterium.timer.${value}`) }))}
        value={timer}
        onChange={(value) => set({ timer: value })}
        disabled={disabled}
      />
      {timer !== "off" && (
        <Stepper
          label={t("mysterium.seconds")}
          shown={`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`}
          min={30}
          max={900}
          step={30}
          value={seconds}
          onChange={(value) => set({ seconds: value })}
          disabled={disabled}
        />
      )}
      <Toggle
        label={t("mysterium.free_knocks")}
        help={t("mysterium.free_knocks_help")}
        value={free_knocks}
        onChange={(value) => set({ free_knocks: value })}
        disabled={disabled}
      />
      <OwnPictures {...props} />
    </>
  );
}
