// Time is counted from a view's arrival, because a device's own date may be anything.
import { useEffect, useState } from "preact/hooks";
import type { ClockView } from "../shell/protocol";
import { t } from "../text";

const arrivals = new WeakMap<ClockView, number>();

/** The connection calls this as a view arrives, since a hidden tab may draw it much later. */
export function secondsLeft(clock: ClockView): number {
  const arrival = arrivals.get(clock) ?? performance.now();
  arrivals.set(clock, arrival);
  return Math.max(0, clock.left - (clock.running ? (performance.now() - arrival) / 1000 : 0));
}

/** Seconds left, with a fraction, drawn again at each whole second; `null` without a clock. */
export function useCountdown(clock: ClockView | null): number | null {
  const [, redraw] = useState({});
  const left = clock && secondsLeft(clock);
  useEffect(() => {
    if (!clock?.running || !left) return;
    const timer = setTimeout(() => redraw({}), (secondsLeft(clock) % 1) * 1000 + 10);
    return () => clearTimeout(timer);
  });
  return left;
}

/** A ring that empties, beside minutes and seconds. */
export function Countdown({ clock }: { clock: ClockView | null }) {
  const left = useCountdown(clock);
  if (!clock || left === null) return null;
  const whole = Math.ceil(left);
  return (
    <span class={`countdown ${whole <= 10 ? "countdown-low" : ""}`} role="timer" aria-label={t("kit.time_left")}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <circle cx="12" cy="12" r="9" opacity="0.25" />
        <circle cx="12" cy="12" r="9" pathLength={1} stroke-dasharray={`${left / (clock.seconds || 1)} 1`} />
      </svg>
      {Math.floor(whole / 60)}:{String(whole % 60).padStart(2, "0")}
    </span>
  );
}
