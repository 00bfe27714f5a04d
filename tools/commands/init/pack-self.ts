import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { createTar } from 'nanotar';
import { glob } from 'tinyglobby';
import { files } from '../../../package.json' with { type: 'json' };
import { packagePath } from '../../package-path.ts';

/** The day that npm gives every packed file. */
const PACKED_AT = Date.UTC(1985, 9, 26);

/** This package as a tarball that npm installs. `npm pack` would run the build, which an installed copy cannot. */
export async function packSelf(): Promise<Uint8Array> {
  const paths = await glob(['package.json', 'README.md', 'LICENSE', ...files], { cwd: packagePath('') });
  const entries = paths
    .sort()
    .map((path) => ({ name: `package/${path}`, data: readFileSync(packagePath(path)) }));
  return gzipSync(createTar(entries, { attrs: { mtime: PACKED_AT } }));
}
