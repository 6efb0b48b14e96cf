/** A party too big for one table, or open to the public. None of it is in the first page. */

import { lazy } from "../net/lazy";

export const TablePlan = lazy(async () => (await import("./TablePlan")).TablePlan);
export const TablesStrip = lazy(async () => (await import("./Tables")).TablesStrip);
export const BetweenTables = lazy(async () => (await import("./Tables")).BetweenTables);
export const TvTables = lazy(async () => (await import("./TvTables")).TvTables);
export const WaysToPlay = lazy(async () => (await import("./WaysToPlay")).WaysToPlay);
export const NamePicker = lazy(async () => (await import("./OpenHouse")).NamePicker);
export const NextGameNote = lazy(async () => (await import("./OpenHouse")).NextGameNote);
export const IdleTv = lazy(async () => (await import("./OpenHouse")).IdleTv);
