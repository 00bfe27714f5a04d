#!/usr/bin/env node
import module from 'node:module';

// From Node 22 on, this keeps compiled code between runs.
(module as { enableCompileCache?(): void }).enableCompileCache?.();
void import('./program.ts').then(({ runProgram }) => runProgram(process.argv.slice(2)));
