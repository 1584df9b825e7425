/**
 * Runs a redraw, and gives back the focus and the selected text that it cost: the browser drops both from an
 * element that is moved, as one is when a scan ranks the pairs anew. Where the focused element is gone, its
 * section's heading takes over, so that the keyboard does not start again from the top.
 */
export function keepAttention(redraw: () => void): void {
  const focused = document.hasFocus() ? document.activeElement : null;
  const heading = focused?.closest('section')?.querySelector('h2');
  const selection = document.getSelection();
  const { anchorNode, anchorOffset = 0, focusNode, focusOffset = 0 } = selection ?? {};
  const text = selection?.toString();
  redraw();
  if (focused instanceof HTMLElement && focused !== document.activeElement)
    (focused.isConnected ? focused : heading)?.focus({ preventScroll: true });
  if (!text || selection?.toString() === text || !anchorNode || !focusNode) return;
  if (holds(anchorNode, anchorOffset) && holds(focusNode, focusOffset))
    selection?.setBaseAndExtent(anchorNode, anchorOffset, focusNode, focusOffset);
}

function holds(node: Node, offset: number): boolean {
  return node.isConnected && offset <= (node instanceof Text ? node : node.childNodes).length;
}
