/** Loaded only by the screens that need them, to keep the first page small. */

import { lazy } from "../../net/lazy";

export const FarLink = lazy(() => import("./FarLink").then((module) => module.FarLink));
export const FarLinkNews = lazy(() => import("./FarLink").then((module) => module.FarLinkNews));
export const NoPhones = lazy(() => import("./NoPhones").then((module) => module.NoPhones));
