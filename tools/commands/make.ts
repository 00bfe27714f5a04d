export async function make(_target: unknown, _options: unknown): Promise<void> {
  throw new Error('make is not built yet');
}
