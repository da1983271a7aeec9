import { notify, reportProblem } from '../state/notices.ts';

/** `what` starts the notice, as in "The link", and `more` ends it. */
export async function copyText(text: string, what: string, more = ''): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify(`${what} is on the clipboard. ${more}`.trim());
  } catch {
    reportProblem(`${what} couldn't be copied: the browser doesn't allow this page to.`);
  }
}

export function download(blob: Blob, fileName: string): void {
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(blob),
    download: fileName,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Empty if the user cancels. */
export function pickFiles(options: { multiple?: boolean; accept?: string } = {}): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', ...options });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])]);
    input.click();
  });
}
