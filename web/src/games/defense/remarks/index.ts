import { gather } from "../../../i18n";
import type { Script } from "../../remarks";
import type { Event, View } from "../types.gen";
import type { en } from "./en";

const A_CROWD = 6;
const A_STREAK = 5;
const LONG_SHOT = 6;

/** Piles are the players', never the family's dead, so no relative is spoken of as robbed. */
const script: Script<View, Event, typeof en> = {
  lines: gather<typeof en>(import.meta.glob("./??.ts", { eager: true })),
  opening: (view) => (view.ledger ? "tableIntro" : null),

  on(event, { view, earlier, name }) {
    const about = (hero: number) => ({ player: name(view.heroes[hero]?.seat ?? 0) });
    switch (event.type) {
      case "came_out":
        return event.monsters.length >= A_CROWD ? { moment: "crowd", aside: true } : null;
      case "lightning":
        return { moment: "lightning" };
      case "fell":
        return { moment: "fell", facts: about(event.hero) };
      case "got_up":
        return { moment: "gotUp", facts: about(event.hero), aside: true };
      case "stole":
        return {
          moment: event.left === 1 ? "lastOne" : "stole",
          facts: about(event.hero),
          aside: event.left !== 1,
        };
      case "shot": {
        const isFeat = event.need >= LONG_SHOT && event.roll >= event.need;
        return isFeat ? { moment: "longShot", facts: about(event.hero), aside: true } : null;
      }
      case "killed": {
        const kills = (earlier as Event[]).filter(
          (e) => e.type === "killed" && e.hero === event.hero,
        );
        const isStreak = (kills.length + 1) % A_STREAK === 0;
        return isStreak ? { moment: "streak", facts: about(event.hero), aside: true } : null;
      }
      default:
        return null;
    }
  },

  ending: ({ stats: { saved = 0 } }) => ({
    moment: saved === 1 ? "allSaved" : saved >= 0.5 ? "mostSaved" : "hardNight",
  }),
};

export default script;
