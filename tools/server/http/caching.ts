/**
 * The values of `Cache-Control`. An answer is `none` unless its route chooses another. One that a shared cache
 * may keep must be the same for every visitor, so its route reads no cookie and sets none.
 */
export const CACHING = {
  none: 'no-store',
  /** The browser keeps it, and asks before each use whether it still holds. */
  private: 'private, no-cache',
  /** A proxy may hand it out for this long, even once its puzzle is unlisted or deleted. A browser asks each time. */
  public: 'public, max-age=0, s-maxage=30',
  /** For what visitors see change as they play. */
  publicBriefly: 'public, max-age=0, s-maxage=5',
  /** For a file whose name holds a hash of its content. */
  forever: 'public, max-age=31536000, immutable',
} as const;

/** Whether an `If-None-Match` names this tag. A proxy that compresses an answer marks its tag as weak. */
export function isKnown(etag: string, ifNoneMatch: string | undefined): boolean {
  return ifNoneMatch?.includes(etag) ?? false;
}
