import { defineConfig, type Plugin } from "vitest/config";

/**
 * Phaser's core build, which has images and cameras but no physics, tilemaps, particles or sound. Its types
 * still offer them all.
 */
function leanPhaser(): Plugin {
  const leftOut = ["WEBGL_DEBUG", "FEATURE_SOUND", "PLUGIN_CAMERA3D", "PLUGIN_FBINSTANT"];
  return {
    name: "lean-phaser",
    enforce: "pre",
    apply: "build",
    config: () => ({
      resolve: { alias: { phaser: "/node_modules/phaser/src/phaser-core.js" } },
      define: {
        global: "globalThis",
        ...Object.fromEntries(leftOut.map((name) => [`typeof ${name}`, "false"])),
      },
    }),
    // These ask which media formats can be played. WebKitGTK starts GStreamer to answer, which can take a second.
    load: (id) => (/\/phaser\/src\/device\/(Audio|Video)\.js$/.test(id) ? "module.exports = {};" : undefined),
    // WebGL is tried only when it is wanted, so the canvas renderer never wakes the graphics driver.
    transform: (code, id) =>
      id.endsWith("/phaser/src/device/Features.js")
        ? code.replace(
            "Features.webGL = testWebGL();",
            'var works; Object.defineProperty(Features, "webGL", { get: () => (works ??= testWebGL()) });',
          )
        : undefined,
  };
}

export default defineConfig({
  plugins: [leanPhaser()],
  // The words and the Chinese font are outside this folder.
  server: {
    fs: { allow: [".", "../src-tauri/crates/words/locales", "../src-tauri/crates/picture/art/font"] },
  },
  test: { setupFiles: "tests/setup.ts" },
  build: {
    target: "safari16",
    // scripts/notices.mjs reads this list of the packages in the bundle.
    license: { fileName: "licences.json" },
    // The content security policy allows no inline fonts.
    assetsInlineLimit: 0,
    // Phaser alone is over the default, and the page is loaded from memory.
    chunkSizeWarningLimit: 1500,
  },
});
