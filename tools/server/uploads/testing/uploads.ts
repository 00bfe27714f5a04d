import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Library } from '../../../library/library.ts';

/** `who` is a `visitor`. */
export function postUpload(who, order, bytes = Buffer.alloc(0), headers = {}) {
  return who.post(`api/uploads?${new URLSearchParams({ kind: 'slider', ...order })}`, bytes, headers);
}

/** Uploads, and returns the ticket. */
export async function upload(who, order, bytes) {
  const { status, body } = await postUpload(who, order, bytes);
  if (status !== 202) throw new Error(body.message);
  return body.ticket;
}

export async function statusOf(who, ticket) {
  return (await who.get(`api/uploads/${ticket}`)).body;
}

export async function outcomeOf(who, ticket) {
  for (;;) {
    const status = await statusOf(who, ticket);
    if (status.state !== 'waiting' && status.state !== 'making') return status;
    await sleep(25);
  }
}

/** Uploads, and waits for the outcome. */
export async function makeFrom(who, order, bytes) {
  return outcomeOf(who, await upload(who, order, bytes));
}

export async function puzzleAt(who, address) {
  return (await who.open(address)).body.puzzle;
}

export function entriesOf(library, folder) {
  return existsSync(join(library, folder))
    ? readdirSync(join(library, folder))
        .filter((name) => name !== '.gitignore')
        .sort()
    : [];
}

export function inboxOf(library) {
  return entriesOf(library, '.puzzle-tools/uploads');
}

/** No upload can finish while `work` runs, so a queue forms. */
export function whileHeldUp(library, work) {
  return new Library(library).transact(work);
}

/** The process ids of the upload workers that this very process has started. */
export function ownWorkers() {
  return execFileSync('ps', ['-A', '-ww', '-o', 'pid=,ppid=,args='], { encoding: 'utf8' })
    .split('\n')
    .map((line) => line.match(/^\s*(\d+)\s+(\d+)\s.*tinypool/))
    .filter((match) => Number(match?.[2]) === process.pid)
    .map((match) => Number(match[1]));
}
