/** Saves `content` through the browser's download mechanism. */
export function downloadFile(name: string, content: Blob): void {
  const link = Object.assign(document.createElement('a'), {
    download: name,
    href: URL.createObjectURL(content),
  });
  link.click();
  // Some browsers read the URL only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const createTextBlob = (text: string): Blob => new Blob([text], { type: 'text/plain;charset=utf-8' });
