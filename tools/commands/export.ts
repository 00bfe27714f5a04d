export async function exportPuzzles(_target: unknown, _options: unknown): Promise<void> {
  throw new Error('export is not built yet');
}
