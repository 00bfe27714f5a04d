export async function openFiles(_files: unknown): Promise<never> {
  throw new Error('openFiles is not built yet');
}
