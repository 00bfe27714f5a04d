import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeBase85, parseBase85 } from './base85.ts';

test('any bytes read back the same, from printable text that cannot end a script', () => {
  const extremes = fc.array(fc.constantFrom(0, 255)).map((bytes) => Uint8Array.from(bytes));
  fc.assert(
    fc.property(fc.oneof(fc.uint8Array({ maxLength: 40 }), extremes), (bytes) => {
      const text = makeBase85(bytes);
      expect(text).toMatch(/^[!-;=-~]*$/);
      expect(parseBase85(text)).toEqual(bytes);
    }),
  );
});
