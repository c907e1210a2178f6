import { decodeXML } from 'entities/decode';
import { getFormatFromId } from 'numfmt';
import { WORKBOOK_PATH, type WorkbookArchive } from './workbook-archive.ts';
import { type CellFormat, createCellFormat } from './workbook-formats.ts';
import { type Attributes, isTrue, RichTextBuilder, visitXml } from './workbook-xml.ts';

export interface SheetEntry {
  name: string;
  path: string;
  isHidden: boolean;
}

/** The parts of a workbook that its sheets share. */
export interface Workbook {
  sheets: SheetEntry[];
  sharedStrings: string[];
  /** Indexed by a cell's style attribute. */
  formats: CellFormat[];
  /** True if a spreadsheet application stored the formula results. Libraries store 0, or nothing. */
  isCalculated: boolean;
}

/** The first id of a custom number format. Lower ids are built in. */
const FIRST_CUSTOM_FORMAT_ID = 164;

/** The attributes of each element of a small part, by element name. */
function readElements(xml: string): (name: string) => Attributes[] {
  const elements: [string, Attributes][] = [];
  visitXml(xml, { openElement: (name, getAttributes) => elements.push([name, getAttributes()]) });
  return (name) => elements.filter(([other]) => other === name).map(([, attributes]) => attributes);
}

export function readWorkbook(archive: WorkbookArchive): Workbook {
  const findElements = readElements(archive.readPart(WORKBOOK_PATH));
  const relationships = readElements(archive.readPart('xl/_rels/workbook.xml.rels'))('Relationship');
  const resolvePath = (target = '') => (target.startsWith('/') ? target.slice(1) : `xl/${target}`);
  const readOptionalPart = (type: string) => {
    const path = resolvePath(relationships.find(({ Type }) => Type?.endsWith(type))?.Target ?? `${type}.xml`);
    return archive.hasPart(path) ? archive.readPart(path) : '<empty/>';
  };

  const sheets = findElements('sheet').map((attributes) => {
    const [, id] = Object.entries(attributes).find(([name]) => name.endsWith(':id')) ?? [];
    return {
      name: decodeXML(attributes.name ?? ''),
      path: resolvePath(relationships.find(({ Id }) => Id === id)?.Target),
      isHidden: attributes.state === 'hidden' || attributes.state === 'veryHidden',
    };
  });
  const isDate1904 = findElements('workbookPr').some(({ date1904 }) => isTrue(date1904));
  // Excel writes a calculation chain. LibreOffice writes none, and no `calcId`, which libraries copy from Excel.
  const [calculation] = findElements('calcPr');
  const isCalculated =
    !isTrue(calculation?.fullCalcOnLoad) &&
    (archive.hasPart('xl/calcChain.xml') || (calculation !== undefined && calculation.calcId === undefined));
  return {
    sheets,
    sharedStrings: parseSharedStrings(readOptionalPart('sharedStrings')),
    formats: parseFormats(readOptionalPart('styles'), isDate1904),
    isCalculated,
  };
}

function parseSharedStrings(xml: string): string[] {
  const strings: string[] = [];
  const builder = new RichTextBuilder();
  visitXml(xml, {
    openElement: (name) => builder.openElement(name),
    closeElement: (name, text) =>
      name === 'si' ? strings.push(builder.flushText()) : builder.closeElement(name, text),
  });
  return strings;
}

function parseFormats(xml: string, isDate1904: boolean): CellFormat[] {
  const patterns = new Map<number, string>();
  const formatIds: number[] = [];
  // `numFmt` and `xf` also occur in conditional formats and named styles.
  let section = '';
  visitXml(xml, {
    openElement(name, getAttributes) {
      if (name === 'numFmts' || name === 'cellXfs') section = name;
      const { numFmtId = 0, formatCode = '' } = getAttributes();
      if (section === 'numFmts' && name === 'numFmt') patterns.set(Number(numFmtId), decodeXML(formatCode));
      if (section === 'cellXfs' && name === 'xf') formatIds.push(Number(numFmtId));
    },
    closeElement(name) {
      if (name === section) section = '';
    },
  });
  // The currency of a built-in format is that of the reader's locale, so the file does not state it.
  const getPattern = (id: number) =>
    patterns.get(id) ?? (id < FIRST_CUSTOM_FORMAT_ID ? getFormatFromId(id).replaceAll('$', '') : 'General');
  const formats = new Map(
    [...new Set(formatIds)].map((id) => [id, createCellFormat(getPattern(id), isDate1904)]),
  );
  return formatIds.map((id) => formats.get(id) as CellFormat);
}
