/** An offer lists whole aims. A thumb picks one a target at a time. */

import type { Kind, Offer } from "./types.gen";

const ON_WORDS: Kind[] = ["mirror", "word_mirror", "memories", "necrographic_error"];

export type Targets = "nothing" | "seats" | "words" | "layers";

export function targetsOf({ card: { kind }, aims }: Offer): Targets {
  if (kind === "remember" || kind === "word_remember") return "layers";
  if (ON_WORDS.includes(kind)) return "words";
  return aims[0]?.length ? "seats" : "nothing";
}

/** Each aim in every order in which it may be picked. Two words swap either way round. */
function orders({ card, aims }: Offer) {
  const either = card.kind === "necrographic_error";
  return aims.flatMap((aim) =>
    (either ? [aim, [...aim].reverse()] : [aim]).map((order) => ({ aim, order })),
  );
}

const following = (offer: Offer, picked: number[]) =>
  orders(offer).filter(({ order }) => picked.every((target, n) => order[n] === target));

export const nextTargets = (offer: Offer, picked: number[]): number[] => [
  ...new Set(following(offer, picked).flatMap(({ order }) => order[picked.length] ?? [])),
];

/** The aim, once every one of its targets has been picked. */
export const completed = (offer: Offer, picked: number[]): number[] | undefined =>
  following(offer, picked).find(({ order }) => order.length === picked.length)?.aim;
