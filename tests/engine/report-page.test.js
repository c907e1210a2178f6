import { readFileSync } from 'node:fs';
import { html, nothing, svg } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { describe, expect, test } from 'vitest';
import { NO_ANSWERS } from '../../web/report/answers.ts';
import { buildReport } from '../../web/report/build-report.ts';
import { renderReportHtml } from '../../web/report/page.ts';
import { serializeTemplate } from '../../web/report/serialize-template.ts';
import { engine } from './helpers.js';
import { makeAnswers, readSource } from './report-output.js';

describe('a report under Node', () => {
  const grants = readFileSync('datasets/grants.csv');

  test('is a self-contained page, built without a DOM', async () => {
    expect(globalThis.document).toBeUndefined();
    const source = await readSource(grants, makeAnswers('gender', 'decision', 'Funded'));
    const page = renderReportHtml(await buildReport(engine, source));
    expect(page).toMatch(/^<!doctype html>\n<html lang="en">.*<\/html>\n$/s);
    expect(page).toContain('<title>Who got “Funded”? An audit by “gender”</title>');
    expect(page).toContain('<li>36% of “Women” got “Funded”, against 55% of “Men”.</li>');
    expect(page).toMatch(/<style>.*--ink:.*\.report-summary.*<\/style>/s);
    expect(page).not.toMatch(/@import|<script|https?:|\0|\[object /);
  });

  test('escapes markup in a file name, a column name and a value', async () => {
    const markup = '</title><u>&amp;';
    const rows = Array.from(
      { length: 60 },
      (_, row) => `${row % 2 ? markup : 'B'},${row % 3 ? 'Yes' : 'No'}`,
    );
    const source = await readSource(
      [`${markup},Hired`, ...rows].join('\n'),
      makeAnswers(markup, 'Hired', 'Yes'),
      {
        fileName: markup,
      },
    );
    const page = renderReportHtml(await buildReport(engine, source));
    const escapedMarkup = '&lt;/title&gt;&lt;u&gt;&amp;amp;';
    expect(page).not.toContain('<u>');
    expect(page).toContain(`An audit by “${escapedMarkup}”</title>`);
    expect(page).toContain(`60 decisions from “${escapedMarkup}”`);
    expect(page).toContain(`<bdi>${escapedMarkup}</bdi>`);
  });

  test('is refused with the next question if the answers are incomplete', async () => {
    await expect(buildReport(engine, await readSource(grants, NO_ANSWERS))).rejects.toMatchObject({
      kind: 'setting',
      message: 'Choose the column that holds the decision.',
    });
  });
});

describe('serializeTemplate', () => {
  test.each([
    [html`<p>${['a', 0, html`<b>${'<'}</b>`]}${nothing}${null}${undefined}</p>`, '<p>a0<b>&lt;</b></p>'],
    [
      html`<p title=${'"a" <b> & c'} id=${nothing}>${'d'}</p>`,
      '<p title="&quot;a&quot; &lt;b&gt; &amp; c">d</p>',
    ],
    [html`<p class="a ${'b'} ${'c'}" role="note" hidden></p>`, '<p role="note" hidden="" class="a b c"></p>'],
    [html`<p title=${'\0'}>${'\0$&'}${'a'}</p>`, '<p title="\0">\0$&amp;a</p>'],
    [svg`<circle r=${2} /><path d="M0 0" />`, '<circle r="2"></circle><path d="M0 0"></path>'],
    [html`a<br />b`, 'a<br>b'],
    [
      html`<i style=${styleMap({ marginLeft: `${100 / 3}%`, top: undefined, right: '0%' })}></i>`,
      '<i style="margin-left: 33.3333%; right: 0%;"></i>',
    ],
  ])('case %# gives the markup that a browser serialises', (template, expected) => {
    expect(serializeTemplate(template)).toBe(expected);
  });

  test.each([
    ['an event binding', html`<p @click=${() => {}}></p>`],
    ['an object in an attribute', html`<p title=${{}}></p>`],
    ['a child directive', html`<p>${unsafeHTML('<b>')}</p>`],
    ['a raw text element', html`<style>${'a'}</style>`],
  ])('throws for %s', (_, template) => {
    expect(() => serializeTemplate(template)).toThrow(TypeError);
  });
});
