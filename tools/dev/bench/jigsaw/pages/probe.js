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
  const middleOf = (piece) => {
    const { left, top, right, bottom } = element.table.cut.pieces[piece].cell;
    return { x: (left + right) / 2, y: (top + bottom) / 2 };
  };

  // Lays the first pieces in their places, where one drop joins them all.
  probe.assemble = (count) => {
    const { session, cut } = element.table;
    const pieces = Array.from({ length: count }, (_, piece) => piece);
    const spots = pieces
      .map(middleOf)
      .map(({ x, y }) => ({ x: x - cut.size.width / 2, y: y - cut.size.height / 2 }));
    session.play({ type: 'tidy', pieces, spots });
    session.play({ type: 'drop', pieces: [0], ...spots[0], turn: 0 });
    // In the irregular cut, a few of the last may touch none of the others.
    if (element.table.state.joins < 0.99 * count) throw new Error('The pieces did not join.');
  };
  // Every piece but the one that is dragged.
  probe.fillTray = () => {
    const { trays, state } = element.table;
    trays.put(state.groupOf.slice(1), { tray: 0 });
  };
  probe.removeTray = () => element.table.trays.remove(0);
  probe.locate = () => {
    const { state, viewport } = element.table;
    const [middle, group] = [middleOf(0), state.groups[state.groupOf[0]]];
    const [box, camera] = [element.getBoundingClientRect(), viewport.camera.value];
    return {
      x: box.x + camera.x + camera.scale * (group.x + middle.x),
      y: box.y + camera.y + camera.scale * (group.y + middle.y),
    };
  };
});
opening.observe(document, { childList: true, subtree: true, attributeFilter: ['style'] });
