// @ts-nocheck: it runs in a browser, and the types of this folder are those of Node.
// Runs in each measured page before the page's own scripts.

/** Calls back once the current frame's scripts, style, layout and paint are done. */
function afterFrame(callback) {
  requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = callback;
    port2.postMessage(null);
  });
}

const probe = { work: [], playableAt: undefined };
window.probe = probe;

// From the start of an input event to the end of the frame that shows it.
for (const type of ['pointerdown', 'pointermove', 'pointerup', 'wheel']) {
  const measure = () => {
    const start = performance.now();
    afterFrame(() => probe.work.push(performance.now() - start));
  };
  addEventListener(type, measure, { capture: true });
}

probe.markPlayable = () =>
  afterFrame(() => {
    probe.playableAt = performance.now();
  });

probe.nextFrame = () => new Promise((resolve) => afterFrame(() => resolve()));

// A player with no patience: skips the splash and presses Play the moment that each appears.
const pressed = new WeakSet();
const opening = new MutationObserver(() => {
  const button = document.querySelector('.splash-skip, dialog [type="submit"]');
  if (button && !pressed.has(button)) {
    pressed.add(button);
    button.click();
  }
  const element = document.querySelector('.jigsaw-table');
  // The canvas gets its width in the frame that first paints the pieces.
  if (!element?.querySelector('canvas').style.width) return;
  opening.disconnect();
  probe.markPlayable();
  probe.isDrawn = () => element.table.isDrawn;
  // Lays the first pieces in their places, where one drop joins them all.
  probe.assemble = (count) => {
    const { session, state } = element.table;
    const { rows, columns, cellWidth, cellHeight } = state.grid;
    const pieces = Array.from({ length: count }, (_, piece) => piece);
    const spots = pieces.map((piece) => ({
      x: ((piece % columns) + 0.5 - columns / 2) * cellWidth,
      y: (Math.floor(piece / columns) + 0.5 - rows / 2) * cellHeight,
    }));
    session.play({ type: 'tidy', pieces, spots });
    session.play({ type: 'drop', pieces: [0], ...spots[0], turn: 0 });
    if (element.table.state.joins !== count - 1) throw new Error('The pieces did not join.');
  };
  probe.locate = () => {
    const { state, viewport } = element.table;
    const [grid, group] = [state.grid, state.groups[state.groupOf[0]]];
    const [box, camera] = [element.getBoundingClientRect(), viewport.camera.value];
    return {
      x: box.x + camera.x + camera.scale * (group.x + grid.cellWidth / 2),
      y: box.y + camera.y + camera.scale * (group.y + grid.cellHeight / 2),
    };
  };
});
opening.observe(document, { childList: true, subtree: true, attributeFilter: ['style'] });
