import messages from './messages/element.gen.ts';

/** The table that an embed's author gave it: inside the tag, or at the address in its `csv` attribute. */
export async function loadAuthorTable(element: Element): Promise<File | undefined> {
  const url = element.getAttribute('csv');
  if (url) {
    const response = await fetch(url).catch(() => undefined);
    if (!response?.ok) throw new Error(messages.tableMissing({ address: url }));
    return new File([await response.blob()], new URL(response.url).pathname.split('/').at(-1) ?? '');
  }
  // A script in the head may start the lab before the page has been read as far as the table's last row.
  if (document.readyState === 'loading' && element.firstElementChild)
    await new Promise((resolve) => document.addEventListener('DOMContentLoaded', resolve));
  const inline = element.querySelector('script[type="text/csv"]')?.textContent;
  return inline ? new File([inline.trim().replace(/^[ ]+/gm, '')], 'table.csv') : undefined;
}
