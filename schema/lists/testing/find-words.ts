const STEPS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y])).filter(([x, y]) => x || y);

/** Every straight run of three or more letters in a square grid, in all eight directions. */
export function runsIn(letters) {
  const side = Math.sqrt(letters.length);
  return letters.flatMap((_, start) =>
    STEPS.flatMap(([across, down]) => {
      const [runs, cells] = [[], []];
      let [x, y] = [start % side, Math.floor(start / side)];
      for (; x >= 0 && y >= 0 && x < side && y < side; x += across, y += down) {
        cells.push(y * side + x);
        const text = cells.map((cell) => letters[cell]).join('');
        if (cells.length >= 3) runs.push({ text, cells: [...cells], step: `${across},${down}` });
      }
      return runs;
    }),
  );
}
