/** What a column's name suggests about its numbers. An `entity`, such as a branch, is often numbered. */
export type NameHint = 'quantity' | 'code' | 'identifier' | 'entity';

/** Matches any of the space-separated `words` as whole words, between the patterns `before` and `after`. */
const createWordPattern = (words: string, before = '\\b', after = '\\b') =>
  new RegExp(`${before}(?:${words.trim().split(/\s+/).join('|').replaceAll('_', ' ')})${after}`);

const QUANTITY = createWordPattern(`
  ages? years? yr months? weeks? days? hours? minutes? scores? marks? points? rank rating counts? total sum
  amount value price cost pay salary wage income balance rate percent share mean average median distance
  size length height weight population density lines number_of no_of
  alter jahre? punkte betrag anzahl gehalt edad ano anos importe salario annee montant salaire eta anno
  idade leeftijd jaar`);
const POSTCODE = [
  createWordPattern(`
    zip\\d? zipcode zcta\\d? postcode post_code postal_code postalcode pincode plz postleitzahl cep postnummer
    postnr postinumero pocztowy fips geoid tract`),
  /\bpostale?$|郵便番号|邮编|邮政编码/,
];
const ENTITIES = `
  branch store office site team department dept district ward precinct region county state country occupation
  centre center kostenstelle gender sex race ethnicity nationality religion
  filiale abteilung bezirk geschlecht sucursal departamento distrito sexo genero agence departement sexe`;
const ENTITY = createWordPattern(ENTITIES, '^', '$');
const FINAL_ENTITY = createWordPattern(ENTITIES, '^(?!.*\\b(?:of|by|per|in|at|to|from|for)\\b).*\\b', '$');
/** These outweigh a quantity earlier in the name: "pay code", but not "lines of code". */
const CODE = [
  createWordPattern(
    'code codigo codice cod kod kode version',
    '(?<!\\b(?:of|by|per|in) (?:\\w+ )?)\\b',
    '(?: (?:no|nr|number|\\d+))?$',
  ),
  createWordPattern(`${ENTITIES} school room`, '\\b', ' (?:id|no|nr|number)$'),
  /^(?:codigo|codice|cod|kod) |^code (?:de|du|commune|insee|region|departement|client)\b|(?:schlussel|kennziffer)$/,
  /^(?:isco|naics|nace|icd) ?\d*$|^(?:ssn|(?:tele)?phone|telefono?)(?: (?:no|number))?$/,
];
const IDENTIFIER = /\b(?:id|identifier|identifiant|identificador)(?: (?:no|number))?$|^id /;
const DATE = /\b(?<!to )(?:dates?|dob|born|birthday|birthdate|fecha)\b|datum\b/;
const EVENT = /^(?:applied|submitted|created|updated|started|joined|deadline|timestamp)$| (?:at|on)$/;
const REGION = createWordPattern('region regions continent country market territory geo geography area zone');

/** Lower-case words without accents: "CódigoPostal" and "codigo_postal" give "codigo postal". */
const normalizeName = (name: string) =>
  name
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/(?<=[a-z])(?=[A-Z])|[^\p{L}\d]+/gu, ' ')
    .trim()
    .toLowerCase();

export function getNameHint(name: string): NameHint | undefined {
  const words = normalizeName(name);
  const matchesName = (pattern: RegExp) => pattern.test(words);
  if (CODE.some(matchesName)) return 'code';
  if (matchesName(QUANTITY)) return 'quantity';
  if (POSTCODE.some(matchesName)) return 'code';
  if (matchesName(IDENTIFIER)) return 'identifier';
  return matchesName(ENTITY) ? 'entity' : undefined;
}

/** Postcodes in Italian, Spanish, French and Czech. These abbreviations have other meanings in English. */
export const isPostcodeAbbreviation = (name: string) => /^(?:c ?a? ?p|npa|psc)$/.test(normalizeName(name));
/** True of "cost centre" and "pay office", but not of "cost per centre". */
export const endsInEntityName = (name: string) => FINAL_ENTITY.test(normalizeName(name));
export const isDateName = (name: string) => DATE.test(normalizeName(name));
/** Weaker evidence than a date's name: "applied" could be a count. */
export const isEventName = (name: string) => EVENT.test(normalizeName(name));
export const isRegionName = (name: string) => REGION.test(normalizeName(name));
