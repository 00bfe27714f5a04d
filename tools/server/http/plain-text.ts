/** Control characters, and those that turn the text around them backwards. */
const UNPRINTABLE = /[^\P{Cc}\n]|[\u202a-\u202e\u2066-\u2069]/gu;

/** A visitor's text as it is stored: line breaks are `\n`, and nothing else in it can steer a display. */
export function plainText(text: string): string {
  return text.replace(/\r\n?/g, '\n').replaceAll('\t', ' ').replace(UNPRINTABLE, '').trim();
}

export function personName(text: string): string {
  return plainText(text).replace(/\s+/g, ' ') || 'Anonymous';
}
