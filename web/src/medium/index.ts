import type { GameScreens } from "../shell/game";
import { keepsake } from "./keepsake";
import { Options } from "./Options";
import { bestOwnScore, earned } from "./play";
import { prompt } from "./prompt";
import type * as protocol from "./protocol";
import { Recap } from "./Recap";
import { Rules } from "./Rules";
import { Table } from "./Table";
import { Tv } from "./Tv";

const screens: GameScreens<protocol.PlayView, protocol.PlayAction, protocol.Options, protocol.Recap> = {
  Options,
  Table,
  Tv,
  Recap,
  keepsake,
  Rules,
  prompt,
  score: ({ view: { play } }) => {
    const best = bestOwnScore(play);
    return best ? earned(best) : null;
  },
};

export default screens;
