import { remembered } from "../state";

export const music = remembered("music", true);
export const voice = remembered("voice", true);
