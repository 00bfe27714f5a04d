/** Thrown by the reader of a binary format; the message finishes "The file is …". */
export class FileDamage extends Error {}

export function expectSound(condition: unknown): asserts condition {
  if (!condition) throw new FileDamage('damaged');
}

/** All of a file's bytes, or up to `limit` of them from `start` on. */
export type ReadBytes = (limit?: number, start?: number) => Promise<Uint8Array>;

/** Bytes as Latin-1, for comparing with signatures. */
export function textAt(bytes: Uint8Array, start: number, length: number): string {
  return String.fromCharCode(...bytes.subarray(start, start + length));
}

/** Reads forwards through a file, and throws when it ends too soon. */
export class Cursor {
  readonly bytes: Uint8Array;
  at = 0;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  skip(length: number): void {
    this.at += length;
    if (this.at > this.bytes.length) throw new FileDamage('cut short');
  }

  take(length: number): Uint8Array {
    this.skip(length);
    return this.bytes.subarray(this.at - length, this.at);
  }

  text(length: number): string {
    return textAt(this.take(length), 0, length);
  }

  byte(): number {
    this.skip(1);
    return this.bytes[this.at - 1] ?? 0;
  }

  bigEndian(length: number): number {
    return this.take(length).reduce((value, byte) => value * 256 + byte, 0);
  }

  littleEndian(length: number): number {
    return this.take(length).reduceRight((value, byte) => value * 256 + byte, 0);
  }
}
