import { html, nothing } from 'lit';
import type { Preview, ReadOptions } from '../../engine/api.ts';
import { createNameOptions, renderMenu, renderTextInput } from './inputs.ts';
import inputMessages from './messages/inputs.gen.ts';
import messages from './messages/options.gen.ts';
import previewMessages from './messages/preview.gen.ts';
import { listOptions, type Option } from './option.ts';
import { findReadQuestion, renderReadQuestion } from './question.ts';

const OPTION_NAMES_BY_KIND = { category: 'categories', number: 'numbers', date: 'dates' } as const;

type MenuName = 'encoding' | 'delimiter' | 'header' | 'decimal' | 'dateOrder' | 'hiddenColumns';

const INCLUSION_OPTIONS = listOptions(messages.inclusion);

const MENU_OPTIONS: { [Name in MenuName]: Option<ReadOptions[Name]>[] } = {
  encoding: listOptions(messages.encoding),
  delimiter: [
    [',', messages.delimiter.comma],
    [';', messages.delimiter.semicolon],
    ['\t', messages.delimiter.tab],
    [' ', messages.delimiter.space],
    ['|', messages.delimiter.pipe],
  ],
  header: [
    [true, messages.header.present],
    [false, messages.header.absent],
  ],
  // The labels show the file's notation, so they do not depend on the locale.
  decimal: [
    ['.', '1.5'],
    [',', '1,5'],
  ],
  dateOrder: listOptions(messages.dateOrder),
  hiddenColumns: INCLUSION_OPTIONS,
};

type SetOptions = (options: ReadOptions) => void;

function renderKindMenus({ columns }: Preview, options: ReadOptions, setOptions: SetOptions) {
  const kindOptions = listOptions(previewMessages.columnKinds);
  const setKind = (column: string, selectedKind: string) => {
    const columnLists = Object.entries(OPTION_NAMES_BY_KIND).map(([kind, optionName]) => [
      optionName,
      [
        ...(options[optionName] ?? []).filter((otherColumn) => otherColumn !== column),
        ...(kind === selectedKind ? [column] : []),
      ],
    ]);
    setOptions({ ...options, ...Object.fromEntries(columnLists) });
  };
  return columns.map(({ name, kind }) =>
    renderMenu(name, kindOptions, kind, (selectedKind) => setKind(name, selectedKind)),
  );
}

/** Controls for every read option. The details element opens if the preview's problem names one of them. */
export function renderReadOptions(preview: Preview, options: ReadOptions, setOptions: SetOptions) {
  const { sheets, problem } = preview;
  const isTextFile = sheets.length === 0;
  // An option that changes the column names invalidates the options that list columns.
  const { categories, numbers, dates, ...optionsWithoutKinds } = options;
  const renderOptionMenu = (name: MenuName, baseOptions: ReadOptions) => {
    const currentValue = options[name] ?? preview[name];
    const menuOptions: Option<unknown>[] = MENU_OPTIONS[name];
    const isListed = currentValue === undefined || menuOptions.some(([key]) => key === currentValue);
    return renderMenu(
      messages.labels[name],
      isListed ? menuOptions : [...menuOptions, [currentValue, String(currentValue)]],
      currentValue,
      (value) => setOptions({ ...baseOptions, [name]: value }),
      problem ? inputMessages.placeholder : messages.notNeeded,
    );
  };
  const renderLineInput = (name: 'firstLine' | 'lastLine') =>
    renderTextInput(
      messages.labels[name]({ isTextFile }),
      String(options[name] ?? preview[name] ?? ''),
      (text) => {
        if (!/^([1-9]\d*)?$/.test(text)) return messages.invalidLine;
        return setOptions({
          ...(name === 'firstLine' ? optionsWithoutKinds : options),
          [name]: text ? Number(text) : undefined,
        });
      },
    );
  const setMissingValues = (text: string) =>
    setOptions({ ...options, missing: text.split(';').flatMap((value) => value.trim() || []) });

  const question = findReadQuestion(preview);
  const inclusionMenus = (['hiddenRows', 'ambiguousRows'] as const).map((name) =>
    options[name]
      ? renderMenu(messages.labels[name], INCLUSION_OPTIONS, options[name], (value) =>
          setOptions({ ...options, [name]: value }),
        )
      : nothing,
  );
  const encodingMenu = isTextFile ? renderOptionMenu('encoding', optionsWithoutKinds) : nothing;
  const needsEncoding = problem?.option === 'encoding';

  return html`${question ? renderReadQuestion(question, options, setOptions) : nothing}
    ${needsEncoding ? encodingMenu : nothing}
    ${sheets.length > 1 ? renderMenu(messages.labels.sheet, createNameOptions(sheets), preview.sheet, (sheet) => setOptions({ sheet })) : nothing}
    <details class="corrections" ?open=${!!problem?.option && !question && !needsEncoding}>
      <summary>${messages.summary}</summary>
      <div class="pairs">
        ${renderLineInput('firstLine')} ${renderLineInput('lastLine')}
        ${renderOptionMenu('header', optionsWithoutKinds)}
        ${isTextFile ? renderOptionMenu('delimiter', optionsWithoutKinds) : nothing}
        ${renderOptionMenu('decimal', options)}
        ${renderOptionMenu('dateOrder', options)}
        ${needsEncoding ? nothing : encodingMenu}
        ${inclusionMenus}
        ${preview.hiddenColumns ? renderOptionMenu('hiddenColumns', optionsWithoutKinds) : nothing}
        ${renderTextInput(messages.labels.missing, options.missing?.join('; ') ?? '', setMissingValues)}
      </div>
      ${
        preview.columns.length > 0
          ? html`<details ?open=${Object.values(OPTION_NAMES_BY_KIND).some((optionName) => optionName === problem?.option)}>
            <summary>${messages.labels.columnKinds}</summary><div class="pairs">${renderKindMenus(preview, options, setOptions)}</div>
          </details>`
          : nothing
      }
      ${Object.keys(options).length > 0 ? html`<button class="link" @click=${() => setOptions({})}>${messages.reset}</button>` : nothing}
    </details>`;
}
