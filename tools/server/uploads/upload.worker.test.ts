import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../package-path.ts';

test('a worker ends with its server, even in the middle of native work', async () => {
  // This takes many minutes on one of Node's own threads, which is where sharp draws.
  const script = `require(process.argv[1]);
    require('node:crypto').pbkdf2('', '', 2 ** 31 - 1, 64, 'sha512', () => {});
    setTimeout(() => process.send('busy'), 20);`;
  const worker = spawn(process.execPath, ['-e', script, packagePath('dist/upload.worker.cjs')], {
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  onTestFinished(() => worker.kill('SIGKILL'));
  await once(worker, 'message');
  worker.disconnect();
  await expect.poll(() => worker.signalCode ?? worker.exitCode, { timeout: 10_000 }).not.toBeNull();
});
