import { effect } from '@preact/signals';
import { FINISHES, showsGuide, tableFinish } from '../preferences.ts';
import { onDevice, pixelRatio } from '../table/camera.ts';
import type { Table } from '../table/table.ts';
import { Overlay } from './overlay.ts';
import { Surface } from './surface.ts';

/** Draws the table in `element`, and held pieces over all of `stage`, until the returned function is called. */
export function render(table: Table, element: HTMLElement, stage: HTMLElement): () => void {
  const { viewport } = table;
  const surface = new Surface();
  const overlay = new Overlay();
  overlay.element.ariaHidden = 'true';
  element.append(surface.canvas, overlay.element);
  overlay.hand.ariaHidden = 'true';
  stage.append(overlay.hand);
  let room = { width: 0, height: 0 };
  let request: number | undefined;

  function schedule(): void {
    request ??= requestAnimationFrame(draw);
  }

  function draw(): void {
    request = undefined;
    const { width, height } = viewport.size.value;
    if (width < 1 || height < 1) return;
    const ratio = pixelRatio();
    const camera = onDevice(viewport.camera.value, ratio);
    const size = { width: Math.ceil(width * ratio), height: Math.ceil(height * ratio) };
    const scene = {
      cut: table.cut,
      picture: table.picture,
      bounds: table.bounds,
      finish: FINISHES[tableFinish.value],
      showsGuide: showsGuide.value && !table.isMystery,
      resting: table.resting.value,
      halos: table.halos.value,
    };
    const hasMore = surface.draw(scene, camera, size, table.hold.value !== undefined);
    surface.canvas.style.width = `${size.width / ratio}px`;
    overlay.draw(table, { camera, ratio, room });
    if (hasMore) schedule();
    table.isDrawn = !hasMore;
  }

  const inputs = [
    ...[viewport.size, viewport.camera, tableFinish, showsGuide, table.multiplayer?.remotePlayers],
    ...[table.resting, table.halos, table.hold, table.cursor, table.marquee],
  ];
  const stopWatching = effect(() => {
    for (const input of inputs) void input?.value;
    table.isDrawn = false;
    schedule();
  });
  function measure(): void {
    room = { width: stage.clientWidth, height: stage.clientHeight };
    viewport.resize({ width: element.clientWidth, height: element.clientHeight });
  }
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
    overlay.hand.remove();
  };
}
