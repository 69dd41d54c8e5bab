// A finished game, for the pictures that people share.
import { list, t } from "../kit";
import type { Keepsake, Scene, Tile } from "../shell/ending/keepsake";
import type { RecapProps } from "../shell/game";
import type { Recap, RecapTurn } from "./protocol";
import { reasonsIn, remarksOn } from "./Recap";
import { because } from "./Why";

function rowsOf({ cards: [first = "", second = ""], words, meld }: RecapTurn): Tile[][] {
  const attempts = words.flatMap(([a, b], index): Tile[][] => {
    const isMeld = index + 1 === meld;
    if (isMeld && a && a.toLowerCase() === b?.toLowerCase()) return [[{ word: a, as: "meld" }]];
    const said = (word?: string | null): Tile => ({ word: word || "…", as: "said" });
    return a || b ? [[said(a), { sign: isMeld ? "=" : "≠" }, said(b)]] : [];
  });
  return [[{ word: first, as: "card" }, { sign: "+" }, { word: second, as: "card" }], ...attempts];
}

export function keepsake({ recap, names, nameAt }: RecapProps<Recap>): Keepsake {
  const named = (seats: number[]) => seats.map((seat) => names[seat] ?? "");
  const turns = recap.turns.map((turn, index) => {
    const then = names.map((_, seat) => nameAt(seat, index));
    const pair = turn.pair.map((seat) => then[seat] ?? "");
    const reasons = turn.words.flatMap((_, attempt) => reasonsIn({ turn, names: then }, attempt));
    const notes = [
      turn.points ? t("medium.points", { count: turn.points }) : t("medium.banner.miss"),
      ...remarksOn({ turn, names: then }),
      ...reasons.map((each) => t("medium.why.recap", { name: each.name, because: because(each) })),
    ];
    const scene = { title: t("medium.recap.turn", { number: index + 1, names: pair }), rows: rowsOf(turn), notes };
    return { scene, pair };
  });
  const ranked = [...recap.scores].sort((a, b) => b.total - a.total);
  const winners = ranked.filter(({ won }) => won);
  const ranking: Scene = {
    title: t("medium.scores"),
    rows: [],
    notes: ranked.map(({ seats, total }) => t("medium.recap.score", { names: named(seats), count: total })),
  };
  const best = turns[recap.best[0] ?? 0];
  const title = t(recap.best.length ? "medium.recap.best_meld" : "medium.recap.no_meld", { names: best?.pair ?? [] });
  return {
    headline: winners.length > 1 ? t("medium.result.tie") : list(named(winners[0]?.seats ?? [])),
    summary: t(ranked.length > 1 ? "medium.recap.won_with" : "medium.points", { count: ranked[0]?.total ?? 0 }),
    best: best ? [{ ...best.scene, title, notes: [] }] : [],
    scenes: [ranking, ...turns.map(({ scene }) => scene)],
  };
}
