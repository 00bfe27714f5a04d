import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export function postUpload(url, order, body, init = {}) {
  return fetch(`${url}api/uploads?${new URLSearchParams(order)}`, { method: 'POST', body, ...init });
}

/** Uploads, and returns the ticket. */
export async function upload(url, order, body, init) {
  const response = await postUpload(url, order, body, init);
  const answer = await response.json();
  if (response.status !== 202) throw new Error(answer.message);
  return answer.ticket;
}

export async function statusOf(url, ticket) {
  return (await fetch(`${url}api/uploads/${ticket}`)).json();
}

export async function outcomeOf(url, ticket) {
  for (;;) {
    const status = await statusOf(url, ticket);
    if (status.state !== 'waiting' && status.state !== 'making') return status;
    await sleep(25);
  }
}

export function entriesOf(library, folder) {
  return existsSync(join(library, folder)) ? readdirSync(join(library, folder)).sort() : [];
}

export function inboxOf(library) {
  return entriesOf(library, '.puzzle-tools/uploads');
}

/** The process ids of the upload workers that this server started. */
export function workersOf(serverPid) {
  return execFileSync('ps', ['-A', '-ww', '-o', 'pid=,ppid=,args='], { encoding: 'utf8' })
    .split('\n')
    .map((line) => line.match(/^\s*(\d+)\s+(\d+)\s.*upload\.worker\.cjs/))
    .filter((match) => Number(match?.[2]) === serverPid)
    .map((match) => Number(match[1]));
}
