import type { Catalogue } from './catalogue/catalogue.ts';
import type { ErrorLog } from './error-log/error-log.ts';
import type { Visitors } from './http/visitors.ts';
import type { Limits } from './limits.ts';
import type { Store } from './store/store.ts';

/** What every group of routes is given. */
export interface Context {
  /** The folder that holds the puzzles, the log and the database. */
  library: string;
  /** True under `serve`, where strangers share the library; false under `play`. */
  isSite: boolean;
  limits: Limits;
  log: ErrorLog;
  store: Store;
  catalogue: Catalogue;
  visitors: Visitors;
  /** Rejects with the reason when a site has no room for this many more bytes. */
  ensureRoom(bytes: number): Promise<void>;
}
