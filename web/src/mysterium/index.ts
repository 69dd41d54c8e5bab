import type { GameScreens } from "../shell/game";
import { keepsake } from "./keepsake";
import { Options } from "./Options";
import { prompt } from "./prompt";
import type * as protocol from "./protocol";
import { Recap } from "./Recap";
import { Rules } from "./Rules";
import { Table } from "./Table";
import { Tv } from "./Tv";
import "./styles/cards.css";
import "./styles/pieces.css";
import "./styles/viewer.css";
import "./styles/table.css";
import "./styles/ghost.css";
import "./styles/moments.css";
import "./styles/finale.css";
import "./styles/show.css";
import "./styles/recap.css";
import "./styles/tv.css";

const screens: GameScreens<protocol.PlayView, protocol.PlayAction, protocol.Options, protocol.Recap> = {
  Options,
  Table,
  Tv,
  Recap,
  keepsake,
  Rules,
  prompt,
  score: ({ view }) => view.play.score,
};

export { loadCardText } from "../pictures/names";
export default screens;
