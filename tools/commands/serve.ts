export async function serve(_target: unknown, _options: unknown): Promise<void> {
  throw new Error('serve is not built yet');
}
