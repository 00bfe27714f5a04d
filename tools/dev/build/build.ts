/** `npm run build` runs every step in order; `npm run build -- cli` runs only the named ones. */
const steps: Record<string, () => Promise<void>> = {
  schema: async () => (await import('./schema.ts')).buildSchemas(),
  dictionary: async () => (await import('./dictionary.ts')).buildDictionaries(),
  fonts: async () => (await import('./fonts.ts')).buildFonts(),
  cli: async () => (await import('./cli.ts')).buildCli(),
  types: async () => (await import('./types.ts')).buildTypes(),
  player: async () => (await import('./player.ts')).buildPlayer(),
};

const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : Object.keys(steps)) {
  const step = steps[name];
  if (!step)
    throw new Error(`There is no build step "${name}". Choose from ${Object.keys(steps).join(', ')}.`);
  await step();
}

export {};
