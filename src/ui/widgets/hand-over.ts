import { notify, reportProblem } from '../state/notices.ts';

/** `what` starts the notice, as in "The link". */
export async function copyText(text: string, what: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify(`${what} is on the clipboard.`);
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
