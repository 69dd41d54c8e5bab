// A finished game as the server tells it, with its secrets.
import { useTable } from "../../kit";
import type { RecapProps } from "../game";
import { useFetched } from "../server";

interface GameRecord {
  names: string[];
  recap: unknown;
  earlier?: { seat: number; name: string; until: number }[];
}

export function useRecord() {
  const { view, token } = useTable();
  const { data: record, error } = useFetched<GameRecord>(`api/tables/${view.code}/record`, token);
  const told: RecapProps<unknown> | undefined = record && {
    recap: record.recap,
    names: record.names,
    nameAt: (seat, turn) =>
      record.earlier?.find((player) => player.seat === seat && turn < player.until)?.name ?? record.names[seat] ?? "",
  };
  return { record, told, error, fileName: `${view.game}-${view.code}-${view.match}` };
}
