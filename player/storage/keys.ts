/** Exports on one origin share its storage, so what belongs to one of them is kept under its path. */
export const PAGE: string = location.pathname.replace(/\/index\.html$/, '/');

/** Unique among everything that one browser stores. `crypto.randomUUID` is missing on a site without HTTPS. */
export function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-');
}
