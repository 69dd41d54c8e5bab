// The client of the static site. `python run.py site DIR` builds it, and adds the rest.
import { mergeConfig } from "vite";
import client from "./vite.config.js";

const entry = {
  name: "site-entry",
  transformIndexHtml: { order: "pre", handler: (html) => html.replace("./src/main.tsx", "./src/site/main.ts") },
};

export default mergeConfig(client, {
  plugins: [entry],
  worker: { format: "es" },
  build: {
    manifest: true,
    rollupOptions: {
      input: { index: "index.html", "service-worker": "src/site/service-worker.ts" },
      // A service worker's address is its identity, and its folder is all that it may serve.
      output: { entryFileNames: ({ name }) => (name === "service-worker" ? "[name].js" : "assets/[name]-[hash].js") },
    },
  },
});
