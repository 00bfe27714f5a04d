import { type Signal, signal } from '@preact/signals';

/** `#/<page>/<rest>?<query>`. Routes live in the hash so that they work from a file and under any sub-path. */
export interface Route {
  page: string;
  rest: string;
  query: URLSearchParams;
}

/** Marks our own history entries. The mark outlives a reload, but a link opened anew has none. */
const VISITED = 'visited';

/** A server marks the one page that other sites may frame, and a SCORM package its own. There, every address leads to one page. */
const FORCED_PAGE = document.getElementById('embed-only')
  ? 'embed'
  : document.querySelector<HTMLMetaElement>('meta[name=only-page]')?.content;

export const IS_RELOAD: boolean = history.state === VISITED;

export const route: Signal<Route> = signal(parseRoute(location.hash));

addEventListener('hashchange', () => {
  history.replaceState(VISITED, '');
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

/** Whether links to this page work only on this computer. */
export function isLoopback(): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname);
}

export function navigate(href: string): void {
  if (href !== location.hash) history.pushState(VISITED, '', href);
  route.value = parseRoute(href);
}

/** Goes to `href` without leaving a step for Back. */
export function redirect(href: string): void {
  history.replaceState(VISITED, '', href);
  route.value = parseRoute(href);
}

function parseRoute(hash: string): Route {
  const [, page = '', rest = '', search] = hash.match(/^#\/([^/?]*)\/?([^?]*)\??(.*)/) ?? [];
  return { page: FORCED_PAGE ?? page, rest: decodeLeniently(rest), query: new URLSearchParams(search) };
}

function decodeLeniently(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    // Typed by hand, with a bare "%" in a name.
    return text;
  }
}
