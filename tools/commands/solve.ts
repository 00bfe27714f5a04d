export async function solve(_target: unknown, _options: unknown): Promise<void> {
  throw new Error('solve is not built yet');
}
