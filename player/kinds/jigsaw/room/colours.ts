/** Each carries white text. */
const COLOURS = [
  '#5b3fd1',
  '#c2410c',
  '#0f766e',
  '#be185d',
  '#1d4ed8',
  '#4d7c0f',
  '#a21caf',
  '#92400e',
  '#0e7490',
  '#b91c1c',
];

export function colourOf(seat: number): string {
  return COLOURS[seat % COLOURS.length] as string;
}
