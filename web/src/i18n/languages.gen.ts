// Written by tools/typescript.py from the Python schemas. Do not edit.

export const LANGUAGE_CODES = ["en", "es"] as const;
