/**
 * One text in English, 简体中文 and 繁體中文. A missing language fails the type check.
 *
 * `{0}` is the first argument, `{0|move|moves}` a word that agrees with it, and `**this**` is bold.
 */
export type Wording = readonly [en: string, hans: string, hant: string];

export type Dictionary = Record<string, Wording>;
