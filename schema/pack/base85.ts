// Ascii85 with an alphabet that a <script> can hold: "(" to "|", with "~" in place of "<".
// It adds a quarter to a gift's code, where base64 would add a third.
const FIRST = 40;
const BASE = 85;

export function makeBase85(bytes: Uint8Array): string {
  const groups: string[] = [];
  for (let at = 0; at < bytes.length; at += 4) {
    const value = [0, 1, 2, 3].reduce((sum, offset) => sum * 256 + (bytes[at + offset] ?? 0), 0);
    groups.push(
      String.fromCharCode(
        ...[4, 3, 2, 1, 0].map((place) => FIRST + (Math.floor(value / BASE ** place) % BASE)),
      ),
    );
  }
  return groups
    .join('')
    .slice(0, Math.ceil((bytes.length * 5) / 4))
    .replaceAll('<', '~');
}

export function parseBase85(text: string): Uint8Array<ArrayBuffer> {
  // The highest digit rounds a short last group up, so that its bytes come out whole.
  const digits = `${text.replaceAll('~', '<')}||||`;
  const bytes = new Uint8Array(Math.ceil(text.length / 5) * 4);
  const view = new DataView(bytes.buffer);
  for (let group = 0; group * 5 < text.length; group++) {
    let value = 0;
    for (let place = 0; place < 5; place++)
      value = value * BASE + digits.charCodeAt(group * 5 + place) - FIRST;
    view.setUint32(group * 4, value);
  }
  return bytes.subarray(0, Math.floor((text.length * 4) / 5));
}
