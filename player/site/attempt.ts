import { report } from '../errors/report.ts';

/** Waits for something that the visitor asked for. If it fails, a dialog with this title says why. */
export function attempt(work: Promise<unknown>, title: string): Promise<boolean> {
  return work.then(
    () => true,
    (error: unknown) => {
      report(error, title);
      return false;
    },
  );
}
