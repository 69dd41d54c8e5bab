// The lobby's options.
import "./options.css";
import { useId } from "preact/hooks";
import { Choice, Icon, lookUp, Stepper, t, Toggle, useTable } from "../kit";
import { usePacks } from "../pictures/cards";
import type { GameProps } from "../shell/game";
import { useCan, useServer } from "../shell/server";
import OwnWords from "../words/OwnWords";
import { GuestWords } from "./GuestWords";
import type { Options as Chosen } from "./protocol";

type Change = (options: Partial<Chosen>) => void;

const SWITCHES = ["short", "aloud", "esp", "teams"] as const;

export function Options(props: GameProps<null, never, Chosen>) {
  const { options, deck } = props.view;
  const disabled = !useTable().isHost;
  const change: Change = (changed) => void props.send({ type: "set_options", options: changed });
  return (
    <>
      {/* For a guest it is the only thing to do here, so it comes first. */}
      {disabled && <GuestWords {...props} />}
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
      <Language chosen={options.language} disabled={disabled} change={change} />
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
      <Toggle
        label={t("medium.option.guest_words")}
        help={t("medium.option.guest_words.help")}
        value={options.guest_words}
        disabled={disabled}
        onChange={(guest_words) => change({ guest_words })}
      />
      {!disabled && <GuestWords {...props} />}
    </>
  );
}

function Language({ chosen, disabled, change }: { chosen: string; disabled: boolean; change: Change }) {
  const id = useId();
  const languages: Record<string, string> = { ...useServer()?.languages };
  if (useCan("uploads")) languages.another = t("medium.option.language.another");
  return (
    <div class="control control-row md-language">
      <label class="control-label" for={id}>
        {t("medium.option.language")}
      </label>
      <select
        id={id}
        class="input"
        value={chosen}
        disabled={disabled}
        onChange={(event) => change({ language: event.currentTarget.value, sets: [] })}
      >
        {!(chosen in languages) && <option value={chosen}>{chosen}</option>}
        {Object.entries(languages).map(([code, name]) => (
          <option key={code} value={code} lang={code === "another" ? undefined : code}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

function Sets({ chosen, disabled, change }: { chosen: string[]; disabled: boolean; change: Change }) {
  const sets = usePacks().filter(({ key }) => key === null);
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
      <div class="md-chips">
        {sets.map(({ id, name }) => (
          <button
            key={id}
            type="button"
            aria-pressed={chosen.includes(id)}
            disabled={disabled}
            onClick={() => change({ sets: toggle(id) })}
          >
            <Icon name={chosen.includes(id) ? "check" : "plus"} /> {lookUp(`medium.set.${id}`) ?? name}
          </button>
        ))}
      </div>
    </details>
  );
}
