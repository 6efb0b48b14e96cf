/** An offer lists whole aims. A thumb picks one a target at a time. */

import type { Offer } from "./types.gen";

/** Each aim, in every order in which its targets may be picked. */
const orders = ({ aims, any_order }: Offer) =>
  aims.flatMap((aim) =>
    (any_order ? [aim, [...aim].reverse()] : [aim]).map((order) => ({ aim, order })),
  );

const following = (offer: Offer, picked: number[]) =>
  orders(offer).filter(({ order }) => picked.every((target, n) => order[n] === target));

export const nextTargets = (offer: Offer, picked: number[]): number[] => [
  ...new Set(following(offer, picked).flatMap(({ order }) => order[picked.length] ?? [])),
];

/** The aim, once every one of its targets has been picked. */
export const completed = (offer: Offer, picked: number[]): number[] | undefined =>
  following(offer, picked).find(({ order }) => order.length === picked.length)?.aim;
