import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect } from 'vitest';

import { grain } from '../../../picture/testing/pictures.ts';
import { runCli } from '../../../testing/cli.ts';
import { tempFolder } from '../../../testing/folders.ts';

let picturesMade = 0;

/** An empty library, with commands that must succeed in it. */
export function library(folder = tempFolder()) {
  mkdirSync(folder, { recursive: true });
  const path = (...names) => join(folder, ...names);
  const attempt = (...args) => runCli(args, { cwd: folder });
  async function cli(...args) {
    const result = await attempt(...args);
    expect(result.code, result.stderr).toBe(0);
    return result;
  }
  async function make(name, ...options) {
    const source = join(tempFolder(), 'source.png');
    await grain(240, 240, ++picturesMade).toFile(source);
    await cli('make', source, '--name', name, ...options);
  }
  return { folder, path, attempt, cli, make, read: (name) => readFileSync(path(name), 'utf8') };
}

export function catalogueOf(page) {
  return JSON.parse(page.match(/<script id="catalogue"[^>]*>(.*?)<\/script>/s)[1]);
}

export function codeOf(gift) {
  const packed = gift.match(/<script id="code"[^>]*>(.*?)<\/script>/s)[1];
  return JSON.parse(gunzipSync(Buffer.from(packed, 'base64')).toString());
}
