/** What the terminal's secret opens. */

import { call, isRefusal } from "../net/http";
import { Link, type Refusal, type Reply } from "../net/link";
import { myToken } from "../net/token";
import { untilAnswered } from "../ui";
import type { Belongings, DeckKey, RoomSummary, Rooms } from "./types.gen";

const PATIENCE = 15_000;

export class Owner {
  constructor(private readonly secret: string) {}

  belongings = () => this.ask<Belongings>("");

  rooms = (skip: number) => this.ask<Rooms>(`/rooms?skip=${skip}`);

  bring = (decks: DeckKey[]) => this.ask<object>("/decks", "POST", decks);

  newEvening = (family: string) => this.ask<{ code: string }>(`/families/${family}/rooms`, "POST");

  /** Makes this browser the room's host, and its family's keeper. */
  async reclaim({ code, family }: RoomSummary): Promise<Refusal | null> {
    const hosting = await untilAnswered(this.becomeHost(code));
    if (isRefusal(hosting)) return hosting;
    const keeping = family && (await this.ask(`/families/${family}/keeper`, "PUT"));
    return isRefusal(keeping) ? keeping : null;
  }

  private becomeHost(code: string): Promise<Reply> {
    return new Promise((settle) => {
      const end = (reply: Reply) => {
        clearTimeout(timer);
        link.close();
        settle(reply);
      };
      const giveUp = () => end({ type: "error", id: null, code: "unreachable", details: {} });
      const timer = setTimeout(giveUp, PATIENCE);
      const link = new Link(code, myToken(), (update) => update.type === "error" && end(update));
      link.request({ type: "reclaim", secret: this.secret }).then(end);
    });
  }

  private ask<T>(path: string, method = "GET", body?: unknown) {
    const headers = { Authorization: `Bearer ${myToken()}`, "Ofrenda-Owner": this.secret };
    return call<T>(`api/owner${path}`, { method, headers, body: JSON.stringify(body) });
  }
}
