export function PuzzlePanel(): null {
  return null;
}
