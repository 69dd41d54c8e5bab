// Actions that the server has not answered yet. They outlive the page, so that a reload while offline loses none.
import { load, save } from "../kit";
import type { Act } from "./protocol";

/** One seat's unanswered actions, shared by its tabs. Each keeps its id, so the server applies it once. */
export class Outbox {
  private readonly key: string;

  constructor(
    code: string,
    private readonly token: string | null,
  ) {
    this.key = `outbox.${code}`;
  }

  read(): Act[] {
    const kept = load<{ token: string; acts: Act[] } | null>(this.key, null);
    return kept?.token === this.token ? kept.acts : [];
  }

  add(act: Act): void {
    this.write([...this.read(), act]);
  }

  remove(id: string): void {
    this.write(this.read().filter((act) => act.id !== id));
  }

  private write(acts: Act[]): void {
    if (this.token) save(this.key, acts.length ? { token: this.token, acts } : null);
  }
}
