import type { LaunchAnswer } from '../../schema/api/responses.ts';
import type { Store } from '../store/store.ts';
import type { Catalogue } from './catalogue/catalogue.ts';
import type { ErrorLog } from './error-log.ts';
import type { Visitors } from './http/visitors.ts';
import type { Limits } from './limits.ts';

/** What every group of routes is given. `home.ts` fills it in for `play`, and `site/site.ts` for `serve`. */
export interface Context<C extends Catalogue = Catalogue> {
  /** The folder that holds the puzzles, the log and the database. */
  library: string;
  /** What the player is to offer. */
  features: LaunchAnswer['features'];
  limits: Limits;
  log: ErrorLog;
  store: Store;
  catalogue: C;
  visitors: Visitors;
  /** Rejects with the reason when a site has no disk space for this many more bytes. */
  ensureSpace(bytes: number): Promise<void>;
}
