/**
 * Fails if the built client uses what a browser in `floor.json` lacks, by MDN's tables.
 *
 * It reads the build, since that is what browsers get: much is lowered on the way there.
 */

import { readdirSync, readFileSync } from "node:fs";
import tables, { type Identifier } from "@mdn/browser-compat-data" with { type: "json" };
import postcss, { type AtRule, type Node } from "postcss";
import floor from "./floor.json" with { type: "json" };

const ASSETS = new URL("../src/ofrenda/server/static/assets/", import.meta.url);

/** Styles that a screen can do without. */
const OPTIONAL_STYLES = new Set([
  ":focus-visible",
  "accent-color",
  "font-synthesis",
  "forced-color-adjust",
  "overscroll-behavior",
  "overscroll-behavior-x",
  "overscroll-behavior-y",
  "text-size-adjust",
  "text-underline-offset",
  "text-wrap",
]);

/** Calls that are made only once they are known to exist. */
const CHECKED_CALLS = new Set(["moveBefore", "showPopover"]);

/** Lengths that came late, by their name in the tables. */
const UNITS = {
  container_query_length_units: /\dcq(w|h|i|b|min|max)\b/,
  viewport_percentage_units_dynamic: /\d[dsl]v(w|h|i|b|min|max)\b/,
  lh: /\dr?lh\b/,
};

const order = (version: string) => version.replace(/\d+/g, (digits) => digits.padStart(4, "0"));

function isSupported(feature: Identifier): boolean {
  return Object.entries(floor).every(([browser, oldest]) =>
    [feature.__compat?.support[browser as keyof typeof floor] ?? []]
      .flat()
      .some(
        ({ version_added: added, flags, alternative_name: otherName }) =>
          typeof added === "string" &&
          !flags &&
          !otherName &&
          order(added.replace("≤", "")) <= order(oldest),
      ),
  );
}

const lacks = (feature?: Identifier) => !!feature?.__compat && !isSupported(feature);

function* styleFaults(css: string): Generator<string> {
  const { properties, selectors, types, "at-rules": atRules } = tables.css;
  const used: [name: string, feature: Identifier | undefined, node: Node][] = [];
  postcss.parse(css).walk((node) => {
    if (node.type === "atrule") used.push([`@${node.name}`, atRules[node.name], node]);
    if (node.type === "rule") {
      for (const [pseudo, name] of node.selector.matchAll(/::?([a-z][\w-]*)/g)) {
        used.push([pseudo, selectors[name], node]);
      }
    }
    if (node.type === "decl" && !node.prop.startsWith("-webkit-")) {
      used.push([node.prop, properties[node.prop], node]);
      for (const [call, name] of node.value.matchAll(/([a-z-]+)\(/g)) {
        used.push([call, types[name] ?? types.color[name], node]);
      }
      for (const [name, unit] of Object.entries(UNITS)) {
        if (unit.test(node.value)) used.push([name, types.length[name], node]);
      }
    }
  });
  for (const [name, feature, node] of used) {
    if (!lacks(feature) || OPTIONAL_STYLES.has(name) || isInSupports(node)) continue;
    yield `${name} in ${String(node.type === "decl" ? node.parent : node).slice(0, 90)}`;
  }
}

const isInSupports = (node?: Node): boolean =>
  !!node && ((node as AtRule).name === "supports" || isInSupports(node.parent as Node));

/**
 * A call names no type, so it is at fault only if nothing of that name is supported. A name of one
 * word is too likely to be our own; the language's, such as `at`, are held by `lib` in tsconfig.json.
 */
function lateNames(): Set<string> {
  const owners = Object.entries({ ...tables.api, ...tables.javascript.builtins });
  const members = owners.flatMap(([, owner]) => Object.entries(owner as Identifier));
  const named = [...owners, ...members].map(
    ([name, feature]) => [name.replace(/_static$/, ""), lacks(feature as Identifier)] as const,
  );
  const early = new Set(named.flatMap(([name, isLate]) => (isLate ? [] : name)));
  return new Set(
    named.map(([name]) => name).filter((name) => /[a-z][A-Z]/.test(name) && !early.has(name)),
  );
}

const LATE = lateNames();

/** `thing.method?.()` is never at fault. */
function* scriptFaults(script: string): Generator<string> {
  for (const { 1: name, index } of script.matchAll(/\b(\w{4,})\(/g)) {
    if (LATE.has(name) && !CHECKED_CALLS.has(name)) {
      yield `${name}() in ${script.slice(Math.max(index - 40, 0), index + 40)}`;
    }
  }
}

const CHECKS = { css: styleFaults, js: scriptFaults };
const KNOWN_FAULTS = { css: "a{scale:0}", js: "structuredClone(it)" };

let faults = 0;
for (const [kind, check] of Object.entries(CHECKS)) {
  const files = readdirSync(ASSETS).filter((name) => name.endsWith(`.${kind}`));
  const isBlind = check(KNOWN_FAULTS[kind as keyof typeof CHECKS]).next().done;
  if (isBlind || !files.length) throw new Error(`The ${kind} files were not checked.`);
  for (const file of files) {
    for (const fault of check(readFileSync(new URL(file, ASSETS), "utf8"))) {
      console.error(`${file}: ${fault}`);
      faults++;
    }
  }
}
console.log(`${faults} uses of what these lack: ${JSON.stringify(floor)}`);
process.exitCode = Number(faults > 0);
