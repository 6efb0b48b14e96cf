/** La Catrina and the music. Only a TV fetches them. */

import { lazy } from "../net/lazy";

const stage = () => import("./Stage");

export const Show = lazy(async () => (await stage()).Stage);

export const ShowSwitches = lazy<object>(async () => (await stage()).Switches);
