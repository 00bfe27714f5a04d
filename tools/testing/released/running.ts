import { expect, onTestFinished } from 'vitest';
import { runCli, startServer } from '../cli.ts';

export async function cli(cwd, ...args) {
  const result = await runCli(args, { cwd });
  expect(result.code, result.stdout + result.stderr).toBe(0);
  return result;
}

/** Starts `play` or `serve`. Its `ask(path, { body, ...headers })` must succeed, and resolves to the JSON. */
export async function start(command, library, env = {}) {
  const extra = command === 'play' ? ['--no-open'] : ['--host', '127.0.0.1'];
  const server = await startServer([command, ...extra, '--port', '0'], { cwd: library, env });
  onTestFinished(() => server.stop());
  async function ask(path, { body, ...headers } = {}) {
    const post = body && {
      method: 'POST',
      body: JSON.stringify(body),
      headers: { 'content-type': 'application/json' },
    };
    const response = await fetch(server.url + path, post ?? { headers });
    expect(response.ok, `${path}: ${response.status}`).toBe(true);
    return response.json();
  }
  return { ...server, library, ask };
}

/** An answer may gain fields, but must keep all that it had. */
export async function expectAnswers({ ask }, answers, headers) {
  for (const [path, answer] of Object.entries(answers)) {
    // A mystery no longer gives away its name, or those of its images.
    const { name, thumbnail, tiles, image, ...disguised } = answer?.puzzle ?? {};
    expect(await ask(path, headers), path).toMatchObject(
      disguised.mystery ? { ...answer, puzzle: disguised } : answer,
    );
  }
}
