import { existsSync, writeFileSync } from 'node:fs';

// Answers with its process id, or sends itself a real signal. With `once`, only until that file holds its id.
export function run({ signal, once }) {
  if (!signal || (once && existsSync(once))) return process.pid;
  if (once) writeFileSync(once, String(process.pid));
  process.kill(process.pid, signal);
  return new Promise(() => {});
}
