import type { GameScreens } from "../shell/game";
import { Options } from "./Options";
import { prompt } from "./prompt";
import type * as protocol from "./protocol";
import { Recap } from "./Recap";
import { Rules } from "./Rules";
import { HOURS, type Props } from "./seance";
import { Table } from "./Table";
import { Tv } from "./Tv";
import "./styles/cards.css";
import "./styles/pieces.css";
import "./styles/viewer.css";
import "./styles/table.css";
import "./styles/ghost.css";
import "./styles/moments.css";
import "./styles/finale.css";
import "./styles/recap.css";
import "./styles/tv.css";

const WEIGHTS = { easy: 1, medium: 2, hard: 3 };

/** A win is worth more the earlier it comes, and the harder the game. */
function score({ view: { play } }: Props): number | null {
  return play.phase === "won" ? (HOURS.length + 1 - play.hour) * WEIGHTS[play.difficulty] : null;
}

const screens: GameScreens<protocol.PlayView, protocol.PlayAction, protocol.Options, protocol.Recap> = {
  Options,
  Table,
  Tv,
  Recap,
  Rules,
  prompt,
  score,
};

export default screens;
