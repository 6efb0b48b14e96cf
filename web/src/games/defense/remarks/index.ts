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
    const about = (hero: number) => ({
      player: view.ledger?.names[hero] || name(view.heroes[hero]?.seat ?? 0),
    });
    const theft = (hero: number, left: number | null) =>
      ({
        moment: left === 1 ? "lastOne" : "stole",
        facts: about(hero),
        aside: left !== 1,
      }) as const;
    const kill = (hero: number, kills: number) =>
      kills % A_STREAK ? null : ({ moment: "streak", facts: about(hero), aside: true } as const);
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
        return theft(event.hero, event.left);
      case "shot": {
        const isFeat = event.need >= LONG_SHOT && event.roll >= event.need;
        return isFeat ? { moment: "longShot", facts: about(event.hero), aside: true } : null;
      }
      case "killed": {
        const kills = (earlier as Event[]).filter(
          (e) => e.type === "killed" && e.hero === event.hero,
        );
        return kill(event.hero, kills.length + 1);
      }
      // The rest happen on a real table, one to a step, so the view has just counted them.
      case "turned":
        return event.came.small + event.came.big >= A_CROWD
          ? { moment: "crowd", aside: true }
          : null;
      case "robbed": {
        const piles = view.piles.filter(({ hero }) => hero === event.hero);
        return theft(
          event.hero,
          piles.reduce((left, { offerings }) => left + offerings, 0),
        );
      }
      case "felled":
        return event.big ? null : kill(event.hero, view.heroes[event.hero]?.kills ?? 0);
      default:
        return null;
    }
  },

  ending: ({ stats: { saved = 0 } }) => ({
    moment: saved === 1 ? "allSaved" : saved >= 0.5 ? "mostSaved" : "hardNight",
  }),
};

export default script;
