// @ts-nocheck: it runs in a browser, and the types of this folder are those of Node.
// The same picture and count in headbreaker, at the size that its pieces have on our table.
// biome-ignore lint/correctness/noUndeclaredDependencies: the benchmark installs its peer into a scratch folder.
import headbreaker from 'headbreaker';

const query = new URLSearchParams(location.search);
const image = new Image();
image.src = query.get('picture');
image.onload = () => {
  const canvas = new headbreaker.Canvas('table', {
    width: 1170,
    height: 580,
    pieceSize: 13,
    proximity: 3,
    strokeWidth: 1,
    image,
    outline: new headbreaker.outline.Rounded(),
    painter: new headbreaker.painters.Konva(),
  });
  canvas.adjustImagesToPuzzleHeight();
  canvas.autogenerate({
    horizontalPiecesCount: Number(query.get('columns')),
    verticalPiecesCount: Number(query.get('rows')),
  });
  canvas.shuffle(0.95);
  canvas.draw();
  window.probe.markPlayable();
  window.probe.isDrawn = () => true;
  // The last piece is drawn on top.
  window.probe.locate = () => ({ ...canvas.puzzle.pieces.at(-1).metadata.currentPosition });
};
