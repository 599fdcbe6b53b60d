import { defineConfig } from "vite";

export default defineConfig({
  // Chunks find each other by relative address, so a route prefix on the server does no harm.
  base: "./",
  logLevel: "warn",
  publicDir: false,
  build: {
    outDir: "dist/reach-and-parry",
    emptyOutDir: false,
    // The oldest browser that Foundry v13 accepts.
    target: "chrome132",
    sourcemap: true,
    modulePreload: false,
    rolldownOptions: {
      input: "src/main.ts",
      output: {
        // Saved rolls are revived by class name.
        keepNames: true,
        entryFileNames: "reach-and-parry.js",
        chunkFileNames: "chunks/[name]-[hash].js",
        // A lazy chunk that imported the entry could run it twice, under a second address.
        codeSplitting: { groups: [{ name: "core", tags: ["$initial"] }] },
      },
    },
  },
});
