/** localStorage as JSON. Where the browser blocks it, values last as long as the page. */

const unsaved = new Map<string, unknown>();

export function load<T>(key: string, fallback: T): T {
  if (unsaved.has(key)) return (unsaved.get(key) as T) ?? fallback;
  try {
    return JSON.parse(localStorage.getItem(`ofrenda.${key}`) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/** Saving null forgets the key. */
export function save(key: string, value: unknown): void {
  try {
    if (value == null) localStorage.removeItem(`ofrenda.${key}`);
    else localStorage.setItem(`ofrenda.${key}`, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}
