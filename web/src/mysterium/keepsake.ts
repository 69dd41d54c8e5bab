// A finished night, for the pictures that people share.
import { t } from "../kit";
import type { Keepsake, Scene, Tile } from "../shell/ending/keepsake";
import type { RecapProps } from "../shell/game";
import { groupName } from "./Groups";
import type { Dream, Meaning, Recap } from "./protocol";
import { reasonText } from "./Reason";
import { namesIn, outcome, summary } from "./Recap";
import { clauses, culpritOf, tieText } from "./Result";
import { psychicName, roman } from "./seance";

const pictures = (cards: string[]): Tile[] => cards.map((picture) => ({ picture }));

function said(name: string, by: "psychic" | "ghost", { note, reason }: Partial<Meaning>): string[] {
  const words = note || (reason && reasonText(reason, by));
  return words ? [`${t("mysterium.recap.speaker", { name })} ${words}`] : [];
}

/** A vision is best when it was read at first sight, from few cards, and the others believed it. */
function merit({ vision, verdict }: Dream, dreams: Dream[]): number {
  const tries = dreams.filter(
    ({ verdict: { psychic, stage } }) => psychic === verdict.psychic && stage === verdict.stage,
  );
  const agreed = verdict.tokens.filter(({ agrees }) => agrees).length;
  return Number(verdict.right) * 1000 - tries.length * 100 - vision.length * 10 + agreed;
}

export function keepsake({ recap, nameAt }: RecapProps<Recap>): Keepsake {
  const { finale, dreams } = recap;

  function hour({ vision, meaning, reason, verdict: { hour, psychic, stage, guess, right } }: Dream): Scene {
    const names = namesIn(recap, nameAt, hour);
    const name = psychicName(recap.psychics, names, psychic);
    const answer: Tile = { picture: recap.answers[psychic]?.[stage] ?? "", right: right || undefined };
    const wrong: Tile[] = guess && !right ? [{ sign: "≠" }, { picture: guess, right }] : [];
    const [given, meant] = [pictures(vision), [answer, ...wrong]];
    return {
      title: t("mysterium.recap.hour", { hour: roman(hour), name, right }),
      rows: !given.length ? [meant] : given.length > 2 ? [given, meant] : [[...given, { sign: "→" }, ...meant]],
      notes: [...said(names[recap.ghost] ?? "", "ghost", meaning), ...said(name, "psychic", { reason })],
    };
  }

  const last = namesIn(recap, nameAt, recap.hours + 1);
  const culprit: Scene[] = finale
    ? [{ title: "", rows: [pictures(culpritOf(finale))], notes: [clauses(finale).join(" ")] }]
    : [];
  const ballot: Scene[] = finale
    ? [
        {
          title: t("mysterium.finale"),
          rows: [pictures(finale.clues), pictures(culpritOf(finale))],
          notes: said(last[recap.ghost] ?? "", "ghost", finale.meaning),
        },
        {
          title: t("mysterium.recap.votes"),
          rows: [],
          notes: [
            ...finale.votes.flatMap(({ seat, group }) =>
              said(last[seat] ?? "", "psychic", { note: groupName(finale.groups, group) }),
            ),
            ...(recap.tie ? [tieText(recap.tie, last)] : []),
          ],
        },
      ]
    : [];
  const best = dreams
    .filter(({ vision }) => vision.length)
    .sort((a, b) => merit(b, dreams) - merit(a, dreams))
    .slice(0, finale ? 1 : 2)
    .map((dream) => {
      const scene = hour(dream);
      return { ...scene, notes: scene.notes.slice(0, 1) };
    });
  return {
    headline: outcome(recap),
    summary: summary(recap, nameAt),
    best: [...culprit, ...best],
    scenes: [...dreams.map(hour), ...ballot],
  };
}
