import { gather } from "../i18n";
import type { en } from "./en";

export const TEXT = gather<typeof en>(import.meta.glob("./??.ts", { eager: true }));
