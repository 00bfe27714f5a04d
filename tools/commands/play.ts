export async function play(_target: unknown, _options: unknown): Promise<void> {
  throw new Error('play is not built yet');
}
