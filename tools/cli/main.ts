#!/usr/bin/env node
import module from 'node:module';

// From Node 22 on, this keeps compiled code between runs.
(module as { enableCompileCache?(): void }).enableCompileCache?.();
void Promise.all([import('./failure.ts'), import('./program.ts')]).then(
  ([{ watchOutput }, { runProgram }]) => {
    watchOutput();
    return runProgram(process.argv.slice(2));
  },
);
