import { effect } from '@preact/signals';
import { showsGuide, TABLE_COLOURS, tableColour } from '../preferences.ts';
import { onDevice } from '../table/camera.ts';
import type { Table } from '../table/table.ts';
import { Overlay } from './overlay.ts';
import { Surface } from './surface.ts';

/** A third pixel to the point costs more than twice the work, and is hard to see. */
const MAX_PIXEL_RATIO = 2;

/** Draws the table in `element`, at most once a frame, until the returned function is called. */
export function render(table: Table, element: HTMLElement): () => void {
  const { viewport } = table;
  const surface = new Surface();
  const overlay = new Overlay();
  overlay.element.ariaHidden = 'true';
  element.append(surface.canvas, overlay.element);
  let request: number | undefined;

  function schedule(): void {
    request ??= requestAnimationFrame(draw);
  }

  function draw(): void {
    request = undefined;
    const { width, height } = viewport.size.value;
    if (width < 1 || height < 1) return;
    const ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
    const camera = onDevice(viewport.camera.value, ratio);
    const size = { width: Math.ceil(width * ratio), height: Math.ceil(height * ratio) };
    const scene = {
      cut: table.cut,
      picture: table.picture,
      bounds: table.bounds,
      colour: TABLE_COLOURS[tableColour.value],
      showsGuide: showsGuide.value && !table.isMystery,
      resting: table.resting.value,
      selected: table.selected.value,
    };
    const hasMore = surface.draw(scene, camera, size, table.hold.value !== undefined);
    surface.canvas.style.width = `${size.width / ratio}px`;
    overlay.draw(table, camera, ratio);
    if (hasMore) schedule();
    table.isDrawn = !hasMore;
  }

  const inputs = [
    ...[viewport.size, viewport.camera, tableColour, showsGuide, table.multiplayer?.remotePlayers],
    ...[table.resting, table.selected, table.hold, table.cursor, table.marquee],
  ];
  const stopWatching = effect(() => {
    for (const input of inputs) void input?.value;
    table.isDrawn = false;
    schedule();
  });
  const measure = (): void => viewport.resize({ width: element.clientWidth, height: element.clientHeight });
  measure();
  const resizes = new ResizeObserver(measure);
  resizes.observe(element);
  surface.canvas.addEventListener('contextrestored', () => {
    surface.forget();
    schedule();
  });

  return () => {
    stopWatching();
    resizes.disconnect();
    if (request !== undefined) cancelAnimationFrame(request);
    surface.canvas.remove();
    overlay.element.remove();
  };
}
