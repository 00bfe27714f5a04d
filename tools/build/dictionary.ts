export async function buildDictionary(): Promise<void> {}
