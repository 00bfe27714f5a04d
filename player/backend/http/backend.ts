export async function createHttpBackend(): Promise<never> {
  throw new Error('createHttpBackend is not built yet');
}
