import { openDialogs } from '../../../ui/Dialog.tsx';

/** After a click on a tool, or in a dialog, the keys belong to the table again. A keyboard user keeps their place. */
export function returnFocusTo(table: HTMLElement, workspace: HTMLElement, signal: AbortSignal): void {
  let isByPointer = false;
  function giveBack(): void {
    if (isByPointer && openDialogs.peek() === 0) table.focus({ preventScroll: true });
  }
  function noteInput({ type }: Event): void {
    isByPointer = type === 'pointerdown';
  }
  addEventListener('pointerdown', noteInput, { signal, capture: true });
  addEventListener('keydown', noteInput, { signal, capture: true });
  workspace.addEventListener('click', giveBack, { signal });
  signal.addEventListener('abort', openDialogs.subscribe(giveBack));
}

/** While the workspace covers the page, Tab stays inside it, and an Esc that nothing else took calls `onEscape`. */
export function confineFocus(workspace: HTMLElement, onEscape: () => void): () => void {
  function press(event: KeyboardEvent): void {
    if (event.defaultPrevented || openDialogs.peek() > 0) return;
    if (event.key === 'Escape') onEscape();
    if (event.key !== 'Tab') return;
    const stops = [...workspace.querySelectorAll<HTMLElement>('[tabindex="0"], button:enabled')].filter(
      (stop) => stop.offsetParent !== null,
    );
    if (event.shiftKey) stops.reverse();
    event.preventDefault();
    stops[(stops.indexOf(document.activeElement as HTMLElement) + 1) % stops.length]?.focus();
  }
  addEventListener('keydown', press);
  return () => removeEventListener('keydown', press);
}
