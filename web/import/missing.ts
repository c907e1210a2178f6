import { UNIT } from './numbers.ts';
import { normalizeText } from './spelling.ts';

// Case matters where it tells a marker from a word: Na is sodium and Nan is a name.
const MARKER = /^(?:|\?|NA|na|<NA>|[Nn]\/[Aa]|[Nn]\.[Aa]\.|NaN|nan|NAN|[Nn]ull|NULL|\\N)$/;
const SPREADSHEET_ERROR =
  /^(?:#(?:N\/A|NV|NAME\?|(?:DIV\/0|VALUE|REF|NUM|NULL|SPILL|CALC|ERROR|WERT|VALEUR)!)|#{3,}|Err:\d{3})$/;
/** The accounting format pads its dash with spaces and keeps the currency: "£ -" or "-   €". */
const DASH = new RegExp(`^(?:${UNIT} *)?[-–—−.]{1,3}(?: *${UNIT})?$`, 'u');

export function isMissing(text: string): boolean {
  return MARKER.test(text) || SPREADSHEET_ERROR.test(text);
}

/** A dash or a dot is a marker among numbers, but among words it may be a value. */
export function isMissingNumber(text: string): boolean {
  return isMissing(text) || DASH.test(text);
}

/** A number without a unit, grouping or leading zero: "00" is a code, and does not declare 0. */
const parseDeclaredNumber = (text: string) =>
  /^-?(?:0|[1-9]\d*)(?:\.\d+|,\d\d?)?$/.test(text) ? Number(text.replace(',', '.')) : Number.NaN;

/** The values of the `missing` option. Text matches in any case, and -99 matches -99.0. */
export class DeclaredMissing {
  private readonly texts: Set<string>;
  readonly numbers: Set<number>;

  constructor(values: readonly string[] = []) {
    const texts = values.map((value) => normalizeText(value).toLowerCase());
    this.texts = new Set(texts);
    this.numbers = new Set(texts.map(parseDeclaredNumber).filter(Number.isFinite));
  }

  includesText(text: string): boolean {
    return (
      this.texts.size > 0 &&
      (this.texts.has(text.toLowerCase()) || this.numbers.has(parseDeclaredNumber(text)))
    );
  }
}
