import Phaser from "./phaser.esm.min.js";

// Sound and input are off, as in the game: starting them would flatter it.
window.game = new Phaser.Game({
  type: Phaser.CANVAS,
  width: 1280,
  height: 800,
  backgroundColor: "#3070c0",
  input: { keyboard: false, mouse: false, touch: false, gamepad: false },
  audio: { noAudio: true },
  banner: false,
  scene: {},
});
