import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Ajv, type SchemaObject } from 'ajv';
import standaloneCode from 'ajv/dist/standalone/index.js';
import { compile } from 'json-schema-to-typescript';
import { glob } from 'tinyglobby';
import { packagePath } from '../../package-path.ts';

import { buildMessages } from './messages.ts';

const OUTPUT = packagePath('schema/generated');

/** For each schema titled `Title`, writes its types and a standalone `validateTitle`. Also compiles the messages. */
export async function buildSchemas(): Promise<void> {
  await rm(OUTPUT, { recursive: true, force: true });
  await mkdir(OUTPUT);
  await buildMessages();
  // These read the kinds, which may import the messages that were compiled just now.
  const { optionsSchema, printOptionsSchema, puzzleSchema } = await import('./kind-schemas.ts');
  const { manifestSchema } = await import('./manifest-schema.ts');
  publish('schema/puzzle.schema.json', puzzleSchema());
  publish('schema/manifest.schema.json', manifestSchema());
  await writeFile(join(OUTPUT, 'options.schema.json'), JSON.stringify(optionsSchema()));
  await writeFile(join(OUTPUT, 'print-options.schema.json'), JSON.stringify(printOptionsSchema()));

  for (const file of await glob('**/*.schema.json', { cwd: packagePath('schema'), absolute: true })) {
    const schema: SchemaObject = JSON.parse(await readFile(file, 'utf8'));
    // The others are parts of these.
    if (!schema.$id) continue;
    const name = basename(file, '.schema.json');
    // Ajv's code reaches for its helpers with `require`, so it is CommonJS behind a module that names its export.
    await writeFile(join(OUTPUT, `${name}.cjs`), validatorSource(schema));
    await writeFile(join(OUTPUT, `${name}.js`), `export { validate${schema.title} } from './${name}.cjs';\n`);
    await writeFile(join(OUTPUT, `${name}.d.ts`), await typesSource(schema));
  }
}

/** A published schema is in git, so that editors and readers find it without a build. */
function publish(path: string, schema: SchemaObject): void {
  const file = packagePath(path);
  if (existsSync(file) && isDeepStrictEqual(JSON.parse(readFileSync(file, 'utf8')), schema)) return;
  const format = [
    packagePath('node_modules/@biomejs/biome/bin/biome'),
    'format',
    `--stdin-file-path=${path}`,
  ];
  writeFileSync(file, execFileSync(process.execPath, format, { input: JSON.stringify(schema) }));
}

function validatorSource(schema: SchemaObject): string {
  const ajv = new Ajv({
    code: { source: true },
    messages: false,
    discriminator: true,
    // A person is told every fault of a puzzle at once; anything else is refused at its first.
    allErrors: schema.title === 'Puzzle',
  });
  ajv.addSchema(withoutAnnotations(schema), 'root');
  return standaloneCode(ajv, { [`validate${schema.title}`]: 'root' });
}

/** Ajv copies parts of a schema into its validator, which the player has to download. */
function withoutAnnotations(schema: SchemaObject): SchemaObject {
  return JSON.parse(JSON.stringify(schema), (key, value) =>
    /^(description$|x-)/.test(key) && typeof value === 'string' ? undefined : value,
  );
}

async function typesSource(schema: SchemaObject): Promise<string> {
  const types = await compile(withCasesAsUnion(schema), schema.title, {
    bannerComment: '',
    format: false,
    ignoreMinAndMaxItems: true,
  });
  return `${types}
export declare const validate${schema.title}: {
  (value: unknown): value is ${schema.title};
  errors?: { keyword: string; instancePath: string; schemaPath: string; params: Record<string, any> }[] | null;
};
`;
}

/** The type generator knows no if/then, so a schema that dispatches by it is typed as the union of its cases. */
function withCasesAsUnion(schema: SchemaObject): SchemaObject {
  const cases: SchemaObject[] | undefined = schema.allOf?.map((branch: SchemaObject) => branch.then);
  if (!cases?.every(Boolean)) return schema;
  const { title, description, definitions } = schema;
  return { title, description, definitions, oneOf: cases };
}
