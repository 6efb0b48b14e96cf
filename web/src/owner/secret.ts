/** The secret leaves the address bar, where guests could read it, and lasts as long as the tab. */

const KEY = "ofrenda.owner";
let held: string | null = null;

export function takeSecret(fromLink: string | null): string | null {
  held = fromLink ?? held;
  try {
    if (fromLink) sessionStorage.setItem(KEY, fromLink);
    return held ?? sessionStorage.getItem(KEY);
  } catch {
    return held; // storage is blocked
  }
}
