/** Every position within `deepest` moves of solved, by plain breadth-first search: a list for each depth. */
export function positionsByDepth(side, blank, deepest = Number.POSITIVE_INFINITY) {
  const solved = Array.from({ length: side * side }, (_, cell) => cell);
  const seen = new Set([String.fromCharCode(...solved)]);
  const depths = [[{ tiles: solved, blank }]];
  while (depths.length <= deepest) {
    const next = [];
    for (const { tiles } of depths.at(-1)) {
      const gap = tiles.indexOf(blank);
      const beside = [
        gap - side,
        gap + side,
        gap % side > 0 ? gap - 1 : -1,
        gap % side < side - 1 ? gap + 1 : -1,
      ];
      for (const cell of beside.filter((other) => other in tiles)) {
        const moved = tiles.with(gap, tiles[cell]).with(cell, blank);
        const key = String.fromCharCode(...moved);
        if (!seen.has(key)) next.push({ tiles: moved, blank });
        seen.add(key);
      }
    }
    if (next.length === 0) break;
    depths.push(next);
  }
  return depths;
}

/** Whether `route` solves the position, worked out without the rules' own code. */
export function solves({ tiles, blank }, route) {
  const side = Math.sqrt(tiles.length);
  const grid = [...tiles];
  let [row, column] = [Math.floor(grid.indexOf(blank) / side), grid.indexOf(blank) % side];
  for (const letter of route) {
    const gap = row * side + column;
    row += Number(letter === 'U') - Number(letter === 'D');
    column += Number(letter === 'L') - Number(letter === 'R');
    if (Math.min(row, column) < 0 || Math.max(row, column) >= side) return false;
    grid[gap] = grid[row * side + column];
    grid[row * side + column] = blank;
  }
  return grid.every((tile, cell) => tile === cell);
}
