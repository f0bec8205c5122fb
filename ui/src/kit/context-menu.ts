/**
 * Leaves the system's own menu to text that can be pasted into or copied. Anywhere else the right button belongs
 * to the game, and the menu would offer a browser's Back and Reload.
 */
export function limitContextMenu(): void {
  addEventListener("contextmenu", (event) => {
    const { target, clientX: x, clientY: y } = event;
    const isField = target instanceof Element && target.matches("textarea, input[type=text]");
    const selection = getSelection();
    const lines = selection?.type === "Range" ? [...selection.getRangeAt(0).getClientRects()] : [];
    const isOnSelection = lines.some(
      ({ left, top, right, bottom }) => x >= left && x <= right && y >= top && y <= bottom,
    );
    if (!isField && !isOnSelection) event.preventDefault();
  });
}
