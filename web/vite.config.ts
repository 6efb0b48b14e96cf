import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses, so that the page also works under a sub-path.
  base: "./",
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
