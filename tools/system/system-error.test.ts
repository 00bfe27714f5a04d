import { accessSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { tempFolder } from '../testing/folders.ts';
import { explainSystemError } from './system-error.ts';

vi.mock('node:fs', async (original) => ({ ...(await original()), accessSync: vi.fn() }));

const systemError = (code, syscall, path) => Object.assign(new Error(code), { code, syscall, path });

test('a folder that cannot be made is never blamed on its spelling', () => {
  const folder = tempFolder();
  const failure = systemError('ENOENT', 'mkdir', join(folder, 'new/pieces'));
  expect(explainSystemError(failure)).toMatch(/cannot be made there/);
  accessSync.mockImplementation((path) => {
    if (path === folder) throw systemError('EROFS', 'access', path);
  });
  expect(explainSystemError(failure)).toMatch(/read-only/);
});
