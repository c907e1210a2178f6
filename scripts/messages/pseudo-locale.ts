// A test language: every letter is accented and the text is 40% longer, so English and overflow both show.
import { TYPE } from '@formatjs/icu-messageformat-parser';
import { type Elements, flattenElements } from './compile-message.ts';

export const PSEUDO_LANGUAGE = 'en-XA';

/** Greek has English's plural categories, but other separators and list words, in another script. */
export const PSEUDO_INTL_LOCALE = 'el';

const EXPANSION = 0.4;
const ASCII_LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED_LETTERS = 'áƀçðéƒĝĥíĵķĺɱñóþɋŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞɊŔŠŢÚṼŴẊÝŽ';

/** Lengthens `text` by `EXPANSION` of all its characters, by repeating the first letters of each word. */
export function pseudoLocalizeText(text: string): string {
  let paddingLength = 0;
  return text.replace(/[a-z]+/gi, (word, offset: number) => {
    const accentedWord = [...word].map((letter) => ACCENTED_LETTERS[ASCII_LETTERS.indexOf(letter)]).join('');
    const padding = accentedWord
      .toLowerCase()
      .slice(0, Math.ceil((offset + word.length) * EXPANSION) - paddingLength);
    paddingLength += padding.length;
    return accentedWord + padding;
  });
}

export function pseudoLocalize(elements: Elements): Elements {
  for (const element of flattenElements(elements))
    if (element.type === TYPE.literal) element.value = pseudoLocalizeText(element.value);
  return elements;
}
