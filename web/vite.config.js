import { defineConfig } from "vite";

export default defineConfig({
  // The server names the real base in <base href>, so one build serves any sub-path.
  base: "./",
  build: {
    outDir: "../src/parlour/static",
    emptyOutDir: true,
    target: ["es2021", "safari15.4"],
    // The content security policy allows no fonts from data: URLs.
    assetsInlineLimit: 0,
  },
});
