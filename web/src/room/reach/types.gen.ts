// Written by tools/typescript.py from the Python schemas. Do not edit.

/** For a screen on the same network as a family's server. */
export interface Home {
  system: string | null;
}

export interface Sharing {
  state: "down" | "off" | "open" | "opening";
  link: string | null;
}
