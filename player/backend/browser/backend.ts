export async function createBrowserBackend(_catalogue: string): Promise<never> {
  throw new Error('createBrowserBackend is not built yet');
}
