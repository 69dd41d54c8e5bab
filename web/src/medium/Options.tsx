// The lobby's options.
import "./options.css";
import { Choice, Icon, lookUp, Stepper, t, Toggle, useTable } from "../kit";
import type { GameProps } from "../shell/game";
import text from "../text/en/medium/sets.json";
import OwnWords from "../words/OwnWords";
import type { Options as Chosen } from "./protocol";

type Change = (options: Partial<Chosen>) => void;

const SWITCHES = ["short", "aloud", "esp", "teams"] as const;
const SETS = Object.keys(text).flatMap((key) => /^medium\.set\.(.+)/.exec(key)?.[1] ?? []);

export function Options(props: GameProps<null, never, Chosen>) {
  const { options, deck } = props.view;
  const disabled = !useTable().isHost;
  const change: Change = (changed) => void props.send({ type: "set_options", options: changed });
  return (
    <>
      {SWITCHES.map((name) => (
        <Toggle
          key={name}
          label={t(`medium.option.${name}`)}
          help={t(`medium.option.${name}.help`)}
          value={options[name]}
          disabled={disabled}
          onChange={(value) => change({ [name]: value })}
        />
      ))}
      <Toggle
        label={t("medium.option.timer")}
        help={t("medium.option.timer.help")}
        value={options.timer === "strict"}
        disabled={disabled}
        onChange={(strict) => change({ timer: strict ? "strict" : "off" })}
      />
      {options.timer === "strict" && (
        <Stepper
          label={t("medium.option.seconds")}
          value={options.seconds}
          min={15}
          max={180}
          step={15}
          disabled={disabled}
          onChange={(seconds) => change({ seconds })}
        />
      )}
      {(!deck || options.own_words === "mix") && <Sets chosen={options.sets} disabled={disabled} change={change} />}
      <OwnWords {...props} />
      {deck && (
        <Choice
          label={t("medium.option.own_words")}
          value={options.own_words}
          options={(["replace", "mix"] as const).map((value) => ({ value, label: t(`medium.option.${value}`) }))}
          disabled={disabled}
          onChange={(own_words) => change({ own_words })}
        />
      )}
    </>
  );
}

function Sets({ chosen, disabled, change }: { chosen: string[]; disabled: boolean; change: Change }) {
  const toggle = (id: string) => (chosen.includes(id) ? chosen.filter((each) => each !== id) : [...chosen, id]);
  return (
    <details class="md-sets">
      <summary>
        <span class="control-label">{t("medium.option.sets")}</span>{" "}
        <span class="soft">
          {chosen.length ? t("medium.option.sets.chosen", { count: chosen.length }) : t("medium.option.sets.random")}
        </span>
      </summary>
      <p class="control-help">{t("medium.option.sets.help")}</p>
      <div>
        {SETS.map((id) => (
          <button
            key={id}
            type="button"
            aria-pressed={chosen.includes(id)}
            disabled={disabled}
            onClick={() => change({ sets: toggle(id) })}
          >
            <Icon name={chosen.includes(id) ? "check" : "plus"} /> {lookUp(`medium.set.${id}`)}
          </button>
        ))}
      </div>
    </details>
  );
}
