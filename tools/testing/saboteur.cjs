// Preloaded into the real CLI by sabotage.ts.
const fs = require('node:fs');

const [when, what] = process.env.SABOTAGE.split(' ');
const { renameSync } = fs;
let renames = 0;

fs.renameSync = (from, to) => {
  if (++renames === Number(when)) {
    if (what.startsWith('SIG')) process.kill(process.pid, what);
    else throw Object.assign(new Error(what), { code: what, syscall: 'rename', path: from, dest: to });
  }
  renameSync(from, to);
};
