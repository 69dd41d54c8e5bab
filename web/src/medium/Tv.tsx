// The public table, seen from three metres.
import "./table.css";
import { AppealQuestion } from "./appeals";
import { Cloth } from "./Cloth";
import { Moments } from "./Moments";
import type { PublicProps } from "./play";
import { Result } from "./Result";
import { Progress, Scores } from "./Standing";

export function Tv(table: PublicProps) {
  const { play } = table.view;
  return (
    <>
      {play.phase === "over" ? (
        <Result {...table} />
      ) : (
        <div class={`md-tv ${play.pairs.length > 5 ? "md-tv-crowded" : ""}`}>
          <div class="md-tv-side">
            <Progress play={play} />
            {play.appeal && (
              <div class="panel">
                <AppealQuestion {...table} />
              </div>
            )}
          </div>
          <Cloth {...table} />
          <Scores {...table} />
        </div>
      )}
      <Moments {...table} />
    </>
  );
}
