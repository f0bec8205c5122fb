import { defineConfig } from "vite";

export default defineConfig({
  build: {
    target: "safari16",
    // The content security policy allows no inline fonts.
    assetsInlineLimit: 0,
    // Phaser alone is well over the default, and the page is loaded from memory.
    chunkSizeWarningLimit: 2500,
  },
});
