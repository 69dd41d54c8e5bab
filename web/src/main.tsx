import "./styles/index.css";
import { GAMES } from "./shell/games";

void GAMES.medium.load();
