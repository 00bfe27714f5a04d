export async function validate(_target: unknown, _options: unknown): Promise<void> {
  throw new Error('validate is not built yet');
}
