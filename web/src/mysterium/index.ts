import type { GameScreens } from "../shell/game";

const Nothing = () => null;

const screens: GameScreens<unknown, unknown, unknown, unknown> = {
  Options: Nothing,
  Table: Nothing,
  Tv: Nothing,
  Recap: Nothing,
  Rules: Nothing,
  prompt: () => "",
  score: () => null,
};

export default screens;
