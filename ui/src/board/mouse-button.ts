/** The button that a press stands for. A Mac reports Ctrl+click, which is its right click, as the left button. */
export function mouseButton(
  { button, ctrlKey }: Pick<MouseEvent, "button" | "ctrlKey">,
  platform: string,
): "left" | "right" | "other" {
  if (button === 0) return ctrlKey && platform.startsWith("Mac") ? "right" : "left";
  return button === 2 ? "right" : "other";
}
