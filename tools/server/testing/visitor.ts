import { request } from 'node:http';

/**
 * One browser at `url`: it keeps its cookies. Each call resolves to `{ status, headers, text, body }`,
 * where `body` is the parsed JSON, or else the bytes. Paths and headers are sent exactly as given.
 */
export function visitor(url, baseHeaders = {}) {
  const cookies = new Map();
  const { hostname, port } = new URL(url);

  function send(method, path, body, headers = {}) {
    const isRaw = body instanceof Uint8Array;
    const all = {
      ...(body !== undefined && { 'content-type': isRaw ? 'application/octet-stream' : 'application/json' }),
      ...(cookies.size > 0 && { cookie: [...cookies.values()].join('; ') }),
      ...baseHeaders,
      ...headers,
    };
    return new Promise((resolve, reject) => {
      request({ hostname, port, method, path: `/${path}`, headers: all }, (response) => {
        for (const line of response.headers['set-cookie'] ?? [])
          cookies.set(line.split('=')[0], line.split(';')[0]);
        response.toArray().then((chunks) => resolve(answerOf(response, Buffer.concat(chunks))), reject);
      })
        .on('error', reject)
        .end(isRaw ? body : JSON.stringify(body));
    });
  }

  return {
    get: (path, headers) => send('GET', path, undefined, headers),
    post: (path, body, headers) => send('POST', path, body, headers),
    put: (path, body, headers) => send('PUT', path, body, headers),
    delete: (path, headers) => send('DELETE', path, undefined, headers),
    open: (name) => send('GET', `api/open?${new URLSearchParams({ name })}`),
  };
}

/** The owner of the site that `startServer(['serve', …])` started. */
export function ownerOf({ url, output }) {
  return visitor(url, { authorization: `Bearer ${output.stdout.match(/owner\/(\w+)/)[1]}` });
}

/** Gives `linkOf(title, { listed })`, which finds a puzzle's link as the owner does, and may list it. */
export function linkFinder(owner) {
  return async (title, { listed } = {}) => {
    const { body } = await owner.get(`api/my-puzzles?${new URLSearchParams({ search: title })}`);
    const { address } = body.cards.find((card) => card.title === title);
    if (listed) await owner.put(`api/puzzles/${address}/listing`, { listed });
    return address;
  };
}

function answerOf({ statusCode, headers }, bytes) {
  const isJson = headers['content-type']?.startsWith('application/json') && !headers['content-encoding'];
  return { status: statusCode, headers, text: String(bytes), body: isJson ? JSON.parse(bytes) : bytes };
}
