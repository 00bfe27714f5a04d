// `npm start`: gets the checkout ready, then becomes the CLI.
import { createRequire } from 'node:module';
import { getReady } from './ready.js';

getReady();

// npm moves to the project's root, but paths mean what they meant where the user typed them.
process.chdir(process.env.INIT_CWD ?? '.');
// In PowerShell, `npm` is a script that loses the `--`. npm.cmd keeps it in every Windows shell.
process.env.PUZZLE_TOOLS_COMMAND = `${process.platform === 'win32' ? 'npm.cmd' : 'npm'} start --`;
if (process.argv.length === 2) process.argv.push('play');
createRequire(import.meta.url)('../../../dist/cli.cjs');
