import { connect, createServer } from 'node:net';

/**
 * Another address for the site at `url`. `cut` stops carrying bytes, while both ends stay open. Then `resume`
 * delivers them late, or `drop` closes the lines and loses them.
 */
export async function cableTo(url) {
  const lines = [];
  let isCut = false;
  const carry = ([near, far]) => near.pipe(far).pipe(near);
  const relay = createServer((near) => {
    const line = [near, connect(Number(new URL(url).port), '127.0.0.1')];
    for (const end of line) end.on('error', () => line.map((either) => either.destroy()));
    lines.push(line);
    if (!isCut) carry(line);
  });
  await new Promise((resolve) => relay.listen(0, '127.0.0.1', resolve));
  function drop() {
    isCut = false;
    for (const end of lines.splice(0).flat()) end.destroy();
  }
  return {
    url: `http://127.0.0.1:${relay.address().port}/`,
    drop,
    cut() {
      isCut = true;
      for (const end of lines.flat()) end.unpipe();
    },
    resume() {
      isCut = false;
      lines.forEach(carry);
    },
    close() {
      drop();
      relay.close();
    },
  };
}
