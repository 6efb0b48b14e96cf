/** One phone, several people. */

import "./sharing.css";

export { AddSheet } from "./AddSheet";
export { Curtain } from "./Curtain";
export { PassBar, Sharers } from "./Sharers";
export { SharingContext, useSharing, useSharingOf } from "./sharing";
