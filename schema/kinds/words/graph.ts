export interface Size {
  columns: number;
  rows: number;
}

/** For each cell, the cells that it touches. Cells count down the first column, then down the next. */
export type Graph = readonly (readonly number[])[];

/** Columns 0, 2, 4… sit half a tile lower than the others. */
export function isLowered(column: number): boolean {
  return column % 2 === 0;
}

export function placeOf(cell: number, { rows }: Size): { column: number; row: number } {
  return { column: Math.floor(cell / rows), row: cell % rows };
}

let latest: (Size & { graph: Graph }) | undefined;

/** A game asks for the same graph at every move, so the latest is kept. */
export function graphOf({ columns, rows }: Size): Graph {
  if (latest?.columns !== columns || latest.rows !== rows) {
    const graph = Array.from({ length: columns * rows }, (_, cell) => neighboursOf(cell, { columns, rows }));
    latest = { columns, rows, graph };
  }
  return latest.graph;
}

function neighboursOf(cell: number, size: Size): number[] {
  const { column, row } = placeOf(cell, size);
  const upper = isLowered(column) ? row : row - 1;
  const neighbours: number[] = [];
  function add(x: number, y: number): void {
    if (x >= 0 && x < size.columns && y >= 0 && y < size.rows) neighbours.push(x * size.rows + y);
  }
  add(column - 1, upper);
  add(column - 1, upper + 1);
  add(column, row - 1);
  add(column, row + 1);
  add(column + 1, upper);
  add(column + 1, upper + 1);
  return neighbours;
}

export function touches(graph: Graph, cell: number, other: number): boolean {
  return graph[cell]?.includes(other) ?? false;
}

/** Whether each cell touches the one before, and none comes twice. */
export function isPath(graph: Graph, path: readonly number[]): boolean {
  return (
    new Set(path).size === path.length &&
    path.every((cell, index) =>
      index === 0 ? cell in graph : touches(graph, path[index - 1] as number, cell),
    )
  );
}

export function spell(letters: string, path: readonly number[]): string {
  return path.map((cell) => letters[cell]).join('');
}

/**
 * For each cell, the row that its tile falls from once the `removed` tiles vanish.
 * New tiles come from negative rows, above the board.
 */
export function fallFrom({ columns, rows }: Size, removed: readonly number[]): number[] {
  const origins = new Array<number>(columns * rows).fill(0);
  for (let top = 0; top < origins.length; top += rows) {
    for (let row = rows - 1, origin = rows - 1; row >= 0; row--, origin--) {
      while (origin >= 0 && removed.includes(top + origin)) origin--;
      origins[top + row] = origin;
    }
  }
  return origins;
}
