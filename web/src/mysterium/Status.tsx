// The hour, the timer, the crows and the clairvoyancy track.
import type { ComponentChildren } from "preact";
import { Button, Countdown, Emblem, t } from "../kit";
import { Clock, Crow } from "./pieces";
import { roman, useSeance } from "./seance";

export function Status({ children }: { children?: ComponentChildren }) {
  const { play } = useSeance();
  // Bots ask no questions, and make nothing of a knock.
  const isHeard = play.psychics.some(({ seat }) => !play.bots.includes(seat));
  return (
    <div class="mys-status">
      <Clock hour={play.hour} hours={play.last_hour} />
      <div class="mys-when">
        <HourName />
        <Timer />
      </div>
      {children}
      <Crows />
      {play.may.knock && isHeard && <Knocker />}
    </div>
  );
}

export function HourName() {
  const { play } = useSeance();
  return <h2>{play.finale ? t("mysterium.finale") : t("mysterium.hour", { hour: roman(play.hour) })}</h2>;
}

export function Timer() {
  const { play, view } = useSeance();
  if (view.clock) return <Countdown clock={view.clock} />;
  if (play.overtime) return <span class="mys-overtime">{t("mysterium.overtime")}</span>;
  return play.finale ? null : <span class="soft">{t("mysterium.hours_left", { count: play.hours_left })}</span>;
}

export function Crows() {
  const { play } = useSeance();
  return (
    <span class="mys-crows" role="img" aria-label={t("mysterium.crows_left", { count: play.crows_left })}>
      {Array.from({ length: play.crows }, (_, index) => (
        <span key={index} class={index < play.crows_left ? "" : "mys-flown"}>
          <Crow />
        </span>
      ))}
    </span>
  );
}

function Knocker() {
  const { play, send } = useSeance();
  return (
    <div class="mys-knocker" role="group" aria-label={t("mysterium.knock.group")}>
      {([1, 2] as const).map((times) => (
        <Button key={times} onClick={() => send({ type: "knock", knock: play.knocks, times })}>
          <small>{t(`mysterium.knock.times_${times}`)}</small> {t(`mysterium.knock.means_${times}`)}
        </Button>
      ))}
    </div>
  );
}

/** Who would see one, two or all three of the final cards. */
export function Track() {
  const { play, names } = useSeance();
  if (!play.track.length) return null;
  const steps = [0, ...play.track];
  return (
    <section class="mys-track">
      <h3 class="eyebrow">{t("mysterium.track.title")}</h3>
      <ol class="mys-zones">
        {steps.map((from, zone) => {
          const next = steps[zone + 1];
          const here = play.psychics.filter((_, index) => play.sees[index] === zone + 1);
          return (
            <li key={from}>
              <span class="mys-zone-name">
                <span class="mys-zone-cards" role="img" aria-label={t("mysterium.track.sees", { count: zone + 1 })}>
                  {steps.slice(0, zone + 1).map((step) => (
                    <i key={step} />
                  ))}
                </span>
                {next ? t("mysterium.track.range", { from, to: next - 1 }) : t("mysterium.track.top", { from })}
              </span>
              <span class="mys-levels">
                {here
                  .sort((a, b) => a.level - b.level)
                  .map(({ seat, level }) => (
                    <span key={`${seat} ${level}`} class="mys-level" title={names[seat]}>
                      <Emblem seat={seat} label={names[seat]} />
                      {level}
                    </span>
                  ))}
              </span>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
