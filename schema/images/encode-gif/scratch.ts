interface Sliceable<T> {
  length: number;
  subarray(start: number, end: number): T;
}

/**
 * A working array that is handed out again and again, with whatever it last held. The encoder is synchronous,
 * so its calls never overlap, and fresh arrays for every tile cost a third of its time in garbage collection.
 */
export function scratch<T extends Sliceable<T>>(Type: new (length: number) => T): (length: number) => T {
  let array = new Type(0);
  return (length) => {
    if (array.length < length) array = new Type(length);
    return array.subarray(0, length);
  };
}
