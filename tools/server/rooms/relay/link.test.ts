import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Link } from './link.ts';

test('whatever the channel loses or reorders, what arrives is the start of what was sent', async () => {
  const traffic = fc
    .array(fc.array(fc.nat(), { maxLength: 3 }), { maxLength: 8 })
    .chain((batches) => fc.tuple(fc.constant(batches), fc.shuffledSubarray([...batches.keys()])));
  await fc.assert(
    fc.asyncProperty(traffic, async ([batches, delivered]) => {
      const [parcels, received] = [[], []];
      const sender = new Link(
        'a',
        (parcel) => parcels.push(parcel),
        () => {},
      );
      const receiver = new Link(
        'a',
        () => {},
        (item) => received.push(item),
      );
      for (const batch of batches) {
        for (const item of batch) sender.send(item);
        sender.keepAlive();
        await sender.flush();
      }
      receiver.silence = 3;
      for (const index of delivered) receiver.accept(parcels[index]);
      const firstLost = [...batches, []].findIndex((_, index) => !delivered.includes(index));
      expect(received).toEqual(batches.slice(0, firstLost).flat());
      // Parcels behind a gap are no sign of life, or a link that lost one would never be given up.
      expect(receiver.silence).toBe(firstLost > 0 ? 0 : 3);
    }),
  );
});
