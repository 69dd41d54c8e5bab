import { Accusing } from "./Accusing";
import { GhostScreen } from "./GhostScreen";
import { PsychicScreen } from "./PsychicScreen";
import { Result } from "./Result";
import { isGhost, type Props } from "./seance";
import { Stage } from "./Stage";
import { Voting } from "./Voting";

export function Table(game: Props) {
  const { play, match } = game.view;
  function screen() {
    if (play.ending) return <Result ending={play.ending} />;
    if (play.finale)
      return play.may.choose_culprit ? <Accusing finale={play.finale} /> : <Voting finale={play.finale} />;
    return isGhost(play) ? <GhostScreen /> : <PsychicScreen />;
  }
  return (
    <Stage key={match} game={game}>
      <div class="mys-table" tabIndex={-1} data-phase={play.phase} data-hour={play.hour}>
        {screen()}
      </div>
    </Stage>
  );
}
