import { packagePath } from '../package-path.ts';

/** The environment in which the CLI meets "<n> <signal or error code>" just before its nth rename. */
export function sabotage(SABOTAGE) {
  return { SABOTAGE, NODE_OPTIONS: `--require ${JSON.stringify(packagePath('tools/testing/saboteur.cjs'))}` };
}
