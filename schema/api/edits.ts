import type { Settings } from '../make/revise.ts';

export interface SettingsAnswer {
  /** The options of `make`, as far as they are known. Absent when this visitor may not change the puzzle. */
  options?: Settings;
}

export interface EditAnswer {
  warnings: string[];
  /** It is another game now, so the old scores and saved games do not apply. */
  newLeaderboard: boolean;
}
