import { UsageError } from '../../../schema/errors.ts';

/** A PostgreSQL URL. The password is in `url` alone, which must never reach a message. */
export interface Address {
  url: string;
  /** Such as "PostgreSQL at db.example:5432/puzzles". */
  label: string;
}

export function parseAddress(url: string): Address {
  const parsed = /^postgres(ql)?:\/\//.test(url) && URL.canParse(url) ? new URL(url) : undefined;
  // A "/", "?" or "#" in a password ends the host early, and the rest would be printed as the database's name.
  if (!parsed || `${parsed.pathname}${parsed.search}${parsed.hash}`.includes('@')) {
    throw new UsageError(
      'badDatabaseUrl',
      'The database must be a URL such as postgres://user@host:5432/name. In a password, write / ? # @ as %2F %3F %23 %40.',
    );
  }
  const host = parsed.searchParams.get('host') ?? (parsed.host || 'localhost');
  return { url, label: `PostgreSQL at ${host}${parsed.pathname}` };
}
