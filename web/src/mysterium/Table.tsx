import { FinaleScreen } from "./Finale";
import { GhostScreen } from "./GhostScreen";
import { PsychicScreen } from "./PsychicScreen";
import { Result } from "./Result";
import { isGhost, isOver, type Props } from "./seance";
import { Stage } from "./Stage";
import { Status } from "./Status";

export function Table(game: Props) {
  const { play, match } = game.view;
  function screen() {
    if (isOver(play)) return <Result />;
    if (play.finale) return <FinaleScreen finale={play.finale} />;
    return isGhost(play) ? <GhostScreen /> : <PsychicScreen />;
  }
  return (
    <Stage key={match} game={game}>
      <div class="mys-table" data-phase={play.phase} data-hour={play.hour}>
        {!isOver(play) && <Status />}
        {screen()}
      </div>
    </Stage>
  );
}
