import { gather } from "../../i18n";
import type { en } from "./en";

export const EVENING = gather<typeof en>(import.meta.glob("./??.ts", { eager: true }));
