import { type Signal, signal } from '@preact/signals';
import { describeTooLarge, type UploadTerms } from '../../schema/api/uploads.ts';
import { PlayerError } from '../errors/player-error.ts';

export const LOCATION = 'Make a puzzle';

export const terms: Signal<UploadTerms | undefined> = signal();

/**
 * Copies a chosen file into memory, since a phone may withdraw it before it is sent. One that is too large is
 * refused here: a browser shows the server's refusal only after sending all of it.
 */
export async function holdFile(file: File): Promise<File> {
  const maxBytes = terms.value?.maxBytes ?? Infinity;
  if (file.size > maxBytes) throw new PlayerError(describeTooLarge(file.name, maxBytes), LOCATION);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new PlayerError(
      `${file.name} cannot be read. Choose a file, rather than a folder or a link.`,
      LOCATION,
    );
  });
  return new File([bytes], file.name || 'picture');
}
