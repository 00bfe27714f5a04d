/** Each language of the player, by its own name. */
export const LANGUAGES = {
  en: 'English',
  es: 'Español',
  fr: 'Français',
  de: 'Deutsch',
};

export type Language = keyof typeof LANGUAGES;

export const ALL_LANGUAGES = Object.keys(LANGUAGES) as Language[];

/** The first of `tags`, such as `es-MX`, that the player is translated into. */
export function languageAmong(
  tags: readonly (string | undefined)[],
  offered: readonly string[] = ALL_LANGUAGES,
): Language | undefined {
  return tags.map((tag) => tag?.split('-')[0]).find((base): base is Language => offered.includes(base ?? ''));
}

/** Stands for each bracket of a tag in a compiled message. */
export const TAG_MARK = '\x01';

/** A message with tags, such as `<strong>`. Only `rich` in the player can show it. */
export interface Tagged {
  readonly tagged: unique symbol;
}
