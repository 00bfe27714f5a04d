import { type Signal, signal } from '@preact/signals';

/** `#/<page>/<rest>?<query>`. Routes live in the hash so that they work from a file and under any sub-path. */
export interface Route {
  page: string;
  rest: string;
  query: URLSearchParams;
}

export const route: Signal<Route> = signal(parseRoute(location.hash));

addEventListener('hashchange', () => {
  route.value = parseRoute(location.hash);
});

export function hrefOf(page: string, rest = '', query: Record<string, string> = {}): string {
  const path = rest ? `/${rest.split('/').map(encodeURIComponent).join('/')}` : '';
  const search = String(new URLSearchParams(query));
  return `#/${page}${path}${search && `?${search}`}`;
}

/** A link that works outside this page. */
export function absoluteUrl(href: string): string {
  return new URL(href, location.href).href;
}

export function navigate(href: string): void {
  if (href !== location.hash) history.pushState(null, '', href);
  route.value = parseRoute(href);
}

/** Goes to `href` without leaving a step for Back. */
export function redirect(href: string): void {
  history.replaceState(null, '', href);
  route.value = parseRoute(href);
}

function parseRoute(hash: string): Route {
  const [, page = '', rest = '', search] = hash.match(/^#\/([^/?]*)\/?([^?]*)\??(.*)/) ?? [];
  return { page, rest: decodeLeniently(rest), query: new URLSearchParams(search) };
}

function decodeLeniently(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    // Typed by hand, with a bare "%" in a name.
    return text;
  }
}
