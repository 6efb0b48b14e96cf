import { useLanguage } from "../../i18n";
import { type Cue, play, useFreshStart } from "../../ui";
import { useEvents } from "../contract";
import { Ending } from "./Ending";
import { MatchingTable } from "./Matching";
import type { Props } from "./props";
import { Reveal } from "./Reveal";
import { readable } from "./reading";
import type { Event } from "./types.gen";
import { VotingTable } from "./Voting";
import { WritingTable } from "./Writing";

function cue(event: Event): Cue {
  switch (event.type) {
    case "opened":
      return "reveal";
    case "judged":
      return event.appeased || event.person ? "good" : "bad";
    case "told":
    case "wrote":
    case "loved":
      return "tap";
    default:
      return "card";
  }
}

export function Table(given: Props) {
  useLanguage();
  const props = { ...given, view: readable(given.view) };
  const { phase } = props.view;
  useFreshStart(
    phase.type === "revealing"
      ? (phase.revisiting ?? phase.stories.length - 1)
      : props.waits[0]?.id,
  );
  useEvents(props.log, (events) => {
    const last = events[events.length - 1];
    if (last && (props.tv || phase.type === "revealing")) play(cue(last));
  });
  switch (phase.type) {
    case "writing":
      return <WritingTable key={phase.tooth} {...props} phase={phase} />;
    case "matching":
      return <MatchingTable {...props} phase={phase} />;
    case "voting":
      return <VotingTable {...props} phase={phase} />;
    case "revealing":
      return <Reveal {...props} phase={phase} />;
    case "over":
      return <Ending {...props} phase={phase} />;
  }
}
