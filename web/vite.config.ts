import { readFileSync } from "node:fs";
import expandIs from "@csstools/postcss-is-pseudo-class";
import { list, type Plugin as StylePlugin } from "postcss";
import { defineConfig, type Plugin } from "vite";
import floor from "./floor.json" with { type: "json" };

const BUNDLED = ["preact", "@fontsource/lilita-one", "@fontsource-variable/figtree"];

/** These packages' licences ask to travel with every copy. */
const licences: Plugin = {
  name: "licences",
  generateBundle() {
    const texts = BUNDLED.map(
      (name) => `${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8")}`,
    );
    this.emitFile({ type: "asset", fileName: "licences.txt", source: texts.join("\n\n") });
  },
};

/** Chromium 85 lacks these shorthands, and Vite leaves alone any that holds a variable. */
const splitShorthands: StylePlugin = {
  postcssPlugin: "split-shorthands",
  Declaration(declaration) {
    const { prop, value } = declaration;
    const [first, second = first, third = first, fourth = second] = list.space(value);
    let sides: Record<string, string>;
    if (prop === "inset") sides = { top: first, right: second, bottom: third, left: fourth };
    else if (/^(margin|padding)-(inline|block)$/.test(prop)) {
      sides = { [`${prop}-start`]: first, [`${prop}-end`]: second };
    } else if (/^border-(inline|block)$/.test(prop)) {
      sides = { [`${prop}-start`]: value, [`${prop}-end`]: value };
    } else return;
    const longhands = Object.entries(sides).map(([prop, value]) => ({ prop, value }));
    declaration.replaceWith(longhands.map((longhand) => declaration.clone(longhand)));
  },
};

export default defineConfig({
  // Relative addresses, so that the page also works under a sub-path.
  base: "./",
  plugins: [licences],
  css: { postcss: { plugins: [expandIs(), splitShorthands] } },
  build: {
    outDir: "../src/ofrenda/server/static",
    emptyOutDir: true,
    // The content security policy allows neither inline scripts nor data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // A TV's browser stays as it was on the day that it was made.
    target: Object.entries(floor).map((browser) => browser.join("")),
  },
});
