export async function loadWordsBoard(_readAsset: unknown): Promise<never> {
  throw new Error('loadWordsBoard is not built yet');
}
