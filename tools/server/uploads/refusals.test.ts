import { once } from 'node:events';
import { request } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import schema from '../../../schema/api/upload-requests.schema.json' with { type: 'json' };
import { gradient } from '../../picture/testing/pictures.ts';
import { tempFolder } from '../../testing/folders.ts';
import { logOf } from '../testing/log.ts';
import { startSite } from '../testing/servers.ts';
import { inboxOf, makeFrom, outcomeOf, postUpload, upload, whileHeldUp } from './testing/uploads.ts';

const picture = await gradient().png().toBuffer();
const PATIENTLY = { timeout: 60_000 };

function refusal(status, reason) {
  return { status, body: { message: expect.stringMatching(reason) } };
}

/** An upload whose body has begun, and is never finished. */
function beginUpload(url, headers, bytes = picture) {
  const sending = request(`${url}api/uploads?kind=slider&file=big.png`, { method: 'POST', headers });
  sending.on('error', () => {}).write(bytes);
  onTestFinished(() => sending.destroy());
  return sending;
}

async function answerTo(sending) {
  const [response] = await once(sending, 'response');
  return { status: response.statusCode, body: JSON.parse(Buffer.concat(await response.toArray())) };
}

test('an order that cannot be met is refused with the reason', async () => {
  const library = tempFolder();
  const { guest } = await startSite(library);
  const cases = [
    [{ kind: 'chess' }, 400, /kind/],
    [{ out: 'elsewhere' }, 400, /additional|out/],
    [{ message: 'x'.repeat(501) }, 400, /message.*500/],
    [{ grid: 'many' }, 400, /grid/],
    [{ left: 0.5 }, 400, /side/],
    [{ left: 0, top: 0, width: 1 }, 400, /height/],
    [{ left: 0, top: 0, width: 1, height: 0.5 }, 422, /is square/],
    [{ left: 2, top: 0, side: 1 }, 400, /left/],
    [{ grid: 11, extended: true }, 422, /2 to 10/],
    [{ crop: 'contain', left: 0, top: 0, side: 1 }, 422, /not both/],

    [{ pieces: 12 }, 422, /pieces/],
    [{ kind: 'words', columns: 2, rows: 9 }, 422, /3 to 30 columns/],
  ];
  for (const [order, status, reason] of cases)
    expect(await postUpload(guest, order, picture)).toMatchObject(refusal(status, reason));
  expect(await postUpload(guest, {})).toMatchObject(refusal(422, /empty\. Choose a picture/));
  expect(await postUpload(guest, { kind: 'words', file: 'a.txt' })).toMatchObject(
    refusal(422, /a\.txt is empty/),
  );
  expect(await guest.get('api/uploads/1')).toMatchObject(refusal(400, /ticket/));
  expect(await guest.get(`api/uploads/${'0'.repeat(32)}`)).toMatchObject(refusal(404, /no such upload/));
  expect(inboxOf(library)).toEqual([]);
});

test('the longest text in the widest letters still fits a request', async () => {
  const { guest } = await startSite(tempFolder());
  const texts = Object.entries(schema.properties.order.properties).filter(([, { maxLength }]) => maxLength);
  const order = Object.fromEntries(texts.map(([key, { maxLength }]) => [key, '猫'.repeat(maxLength)]));
  expect(await makeFrom(guest, { ...order, grid: 2 }, picture)).toMatchObject({ state: 'done' });
});

test('an upload that is too large is refused before it ends, whether or not it states its length', async () => {
  const library = tempFolder();
  const { url } = await startSite(library, { uploadBytes: 1e6 });
  const tooLarge = refusal(413, /^big\.png is larger than the limit of 1 MB/);
  expect(await answerTo(beginUpload(url, { 'content-length': 1e6 + 1 }))).toMatchObject(tooLarge);
  expect(await answerTo(beginUpload(url, {}, Buffer.alloc(1e6 + 1)))).toMatchObject(tooLarge);
  expect(inboxOf(library)).toEqual([]);
});

test('an upload that is cut off leaves nothing, and frees its place', async () => {
  const library = tempFolder();
  const { url, guest } = await startSite(library, { waitingUploads: 1 });
  const sending = beginUpload(url, { 'content-length': 1e6 });
  await expect.poll(() => inboxOf(library), PATIENTLY).toHaveLength(1);
  expect(await postUpload(guest, {}, picture)).toMatchObject(refusal(503, /line is full/));
  sending.destroy();
  await expect.poll(async () => (await guest.get('api/uploads')).body.refusal, PATIENTLY).toBeUndefined();
  expect([inboxOf(library), logOf(library)]).toEqual([[], []]);
});

test('of a burst, as many get in as the line holds', async () => {
  const library = tempFolder();
  const { guest } = await startSite(library, { waitingUploads: 3 });
  const answers = await whileHeldUp(library, () =>
    Promise.all(Array.from({ length: 8 }, () => postUpload(guest, { grid: 2 }, picture))),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([202, 202, 202, 503, 503, 503, 503, 503]);
  for (const { body } of answers.filter(({ status }) => status === 202)) await outcomeOf(guest, body.ticket);
  expect((await postUpload(guest, { grid: 2 }, picture)).status).toBe(202);
});

test('a hundred people behind one address are all let in', async () => {
  const library = tempFolder();
  const { guest } = await startSite(library);
  const answers = await whileHeldUp(library, () =>
    Promise.all(Array.from({ length: 100 }, () => postUpload(guest, { kind: 'words' }))),
  );
  expect(answers.filter(({ status }) => status !== 202)).toEqual([]);
});

test('uploads in line count towards the disk limit', async () => {
  const library = tempFolder();
  const { guest } = await startSite(library, { siteBytes: 5e6 });
  const padded = Buffer.concat([picture, Buffer.alloc(3e6)]);
  await whileHeldUp(library, async () => {
    await upload(guest, { grid: 2 }, padded);
    expect(await postUpload(guest, {}, padded)).toMatchObject(refusal(507, /reached its limit/));
  });
});

test('uploads take disk space by what has arrived, not by what they announce', async () => {
  const library = tempFolder();
  const { url, guest } = await startSite(library);
  for (let count = 0; count < 110; count++) beginUpload(url, count % 2 ? { 'content-length': 1e8 } : {});
  await expect.poll(() => inboxOf(library), PATIENTLY).toHaveLength(110);
  expect((await guest.get('api/uploads')).body.refusal).toBeUndefined();
  expect((await postUpload(guest, { grid: 2 }, picture)).status).toBe(202);
});

test('uploads that together outgrow the site are stopped as they arrive, and it is not called full', async () => {
  const library = tempFolder();
  const { url } = await startSite(library, { siteBytes: 5e6 });
  const both = [1, 2].map(() => beginUpload(url, { 'content-length': 4e6 }));
  await expect.poll(() => inboxOf(library), PATIENTLY).toHaveLength(2);
  for (const sending of both) sending.write(Buffer.alloc(3.5e6));
  expect(await Promise.any(both.map(answerTo))).toMatchObject(refusal(503, /Other uploads/));
});

test('a made puzzle counts towards the disk limit', async () => {
  const { guest, owner } = await startSite(tempFolder());
  const used = async () => (await owner.get('api/site')).body.usage.bytes;
  const before = await used();
  await makeFrom(guest, { grid: 2 }, picture);
  expect(await used()).toBeGreaterThan(before + 5000);
});

test('closed uploads bind visitors, and previews too, but not the owner', async () => {
  const { guest, owner } = await startSite(tempFolder());
  await owner.put('api/site', { uploadsOpen: false });
  expect((await guest.get('api/uploads')).body.refusal).toMatch(/closed uploads/);
  expect(await postUpload(guest, {}, picture)).toMatchObject(refusal(403, /closed uploads/));
  expect(await guest.post('api/previews', picture)).toMatchObject(refusal(403, /closed uploads/));
  expect((await postUpload(owner, {}, picture)).status).toBe(202);
});
