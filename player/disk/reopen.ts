export async function reopen(_address: string): Promise<never> {
  throw new Error('reopen is not built yet');
}
