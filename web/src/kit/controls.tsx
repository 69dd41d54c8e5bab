// Controls for a table's options. With `disabled` they stay readable, for those who aren't the host.
import { useId } from "preact/hooks";
import { t } from "../text";
import { IconButton } from "./Button";

interface Control<T> {
  label: string;
  help?: string;
  value: T;
  onChange: (value: T) => void;
  disabled?: boolean;
}

export function Toggle({ label, help, value, onChange, disabled }: Control<boolean>) {
  const id = useId();
  return (
    <div class="control control-row">
      <div>
        <label class="control-label" for={id}>
          {label}
        </label>
        {help && (
          <p class="control-help" id={`${id}-help`}>
            {help}
          </p>
        )}
      </div>
      <button
        id={id}
        type="button"
        role="switch"
        class="switch"
        aria-checked={value}
        aria-describedby={help && `${id}-help`}
        disabled={disabled}
        onClick={() => onChange(!value)}
      />
    </div>
  );
}

export function Choice<T>(props: Control<T> & { options: readonly { value: T; label: string }[] }) {
  const { label, help, value, onChange, disabled, options } = props;
  const name = useId();
  return (
    <fieldset class="control" disabled={disabled}>
      <legend class="control-label">{label}</legend>
      <div class="segments">
        {options.map((option) => (
          <label key={String(option.value)}>
            <input type="radio" name={name} checked={option.value === value} onChange={() => onChange(option.value)} />
            <span>{option.label}</span>
          </label>
        ))}
      </div>
      {help && <p class="control-help">{help}</p>}
    </fieldset>
  );
}

export function Stepper(props: Control<number> & { min: number; max: number; step?: number; shown?: string }) {
  const { label, help, value, onChange, disabled, min, max, step = 1, shown } = props;
  return (
    <div class="control control-row" role="group" aria-label={label}>
      <div>
        <span class="control-label">{label}</span>
        {help && <p class="control-help">{help}</p>}
      </div>
      <div class="stepper">
        <IconButton
          icon="minus"
          label={t("kit.less", { label })}
          disabled={disabled || value <= min}
          onClick={() => onChange(Math.max(min, value - step))}
        />
        <output>{shown ?? value}</output>
        <IconButton
          icon="plus"
          label={t("kit.more", { label })}
          disabled={disabled || value >= max}
          onClick={() => onChange(Math.min(max, value + step))}
        />
      </div>
    </div>
  );
}
