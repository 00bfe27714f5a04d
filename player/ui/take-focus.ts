/** Gives an element the keyboard, unless it is in a frame and the keyboard is with the page around it. */
export function takeFocus(element: HTMLElement | null | undefined): void {
  if (parent === window || document.hasFocus()) element?.focus({ preventScroll: true });
}
