import type { VNode } from 'preact';

const FILLER = 'TRACEWORDSAGAINSTTHECLOCK';
/** The side of a tile and its gap, in the drawing's units. */
const STEP = 20;

/** The board's shape, with the maker's own letters down its first columns. The real ones are dealt in play. */
export function BoardPreview({
  columns,
  rows,
  tiles: own,
}: {
  columns: number;
  rows: number;
  tiles: string;
}): VNode {
  const tiles = Array.from({ length: columns * rows }, (_, tile) => {
    const column = Math.floor(tile / rows);
    const top = (tile % rows) + (column % 2 === 0 ? 0.5 : 0);
    return (
      <g key={tile} class={own[tile] && 'own'} transform={`translate(${column * STEP} ${top * STEP})`}>
        <rect x="1" y="1" width={STEP - 2} height={STEP - 2} rx="4" />
        <text x={STEP / 2} y={STEP * 0.7}>
          {own[tile] ?? FILLER[tile % FILLER.length]}
        </text>
      </g>
    );
  });
  return (
    <div class="photo-tray">
      <svg
        class="letters-preview"
        viewBox={`0 0 ${columns * STEP} ${(rows + 0.5) * STEP}`}
        aria-hidden="true"
      >
        {tiles}
      </svg>
    </div>
  );
}
