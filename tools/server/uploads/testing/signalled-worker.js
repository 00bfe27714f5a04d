import { existsSync, writeFileSync } from 'node:fs';

// Answers with its process id, or sends itself a real signal. With `once`, only until that file holds its id.
process.on('message', ({ signal, once }) => {
  if (!signal || (once && existsSync(once))) {
    process.send(process.pid);
    return;
  }
  if (once) writeFileSync(once, String(process.pid));
  process.kill(process.pid, signal);
});
