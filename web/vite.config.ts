import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";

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

export default defineConfig({
  // Relative addresses, so that the page also works under a sub-path.
  base: "./",
  plugins: [licences],
  build: {
    outDir: "../src/ofrenda/server/static",
    emptyOutDir: true,
    // The content security policy allows neither inline scripts nor data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // Guests bring old phones.
    target: ["chrome90", "firefox98", "safari15.4"],
  },
});
