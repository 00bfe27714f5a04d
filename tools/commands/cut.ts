export async function cut(_target: unknown, _options: unknown): Promise<void> {
  throw new Error('cut is not built yet');
}
