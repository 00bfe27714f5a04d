export async function loadWordsRules(_readAsset: unknown): Promise<never> {
  throw new Error('loadWordsRules is not built yet');
}
