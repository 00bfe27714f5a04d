import { type Signal, signal } from '@preact/signals';
import type { ScoreEntry } from '../../backend/backend.ts';

/** The scores that a site's owner has deleted from this page. */
export const deletedScores: Signal<ScoreEntry['id'][]> = signal([]);
