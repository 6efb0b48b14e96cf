/** Applying changes to JSON. What did not change is shared, so it costs no memory or drawing. */

type Path = (string | number)[];

export type Change = [Path, value: unknown] | [Path, start: number, gone: number, come: unknown[]];

const isOwn = (owner: object, key: PropertyKey) => !!Object.getOwnPropertyDescriptor(owner, key);

function edited(old: unknown, [key, ...rest]: Path, edit: (old: unknown) => unknown): unknown {
  if (key === undefined) return edit(old);
  if (typeof old !== "object" || old === null || !isOwn(old, key)) throw new RangeError();
  const changed = edited(old[key as keyof object], rest, edit);
  return Array.isArray(old)
    ? old.map((item, index) => (index === key ? changed : item))
    : { ...old, [key]: changed };
}

/** Throws if the change does not fit. */
export function withChange(old: unknown, change: Change): unknown {
  if (change.length === 2) return edited(old, change[0], () => change[1]);
  const [path, start, gone, come] = change;
  return edited(old, path, (list) => {
    if (!Array.isArray(list)) throw new RangeError();
    return [...list.slice(0, start), ...come, ...list.slice(start + gone)];
  });
}
