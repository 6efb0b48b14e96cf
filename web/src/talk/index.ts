/** Chat, reactions and the game's log. */

import "./talk.css";

export { Floaters, Reactions } from "./Reactions";
export { showLog, TalkButton } from "./Talk";
