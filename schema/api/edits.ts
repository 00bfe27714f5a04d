import type { Settings } from '../make/revise.ts';
import type { Warned } from '../messages/coded.ts';

export interface SettingsAnswer {
  /** The options of `make`, as far as they are known. Absent when this visitor may not change the puzzle. */
  options?: Settings;
}

export interface EditAnswer extends Warned {
  /** It is another game now, so the old scores and saved games do not apply. */
  newLeaderboard: boolean;
}
