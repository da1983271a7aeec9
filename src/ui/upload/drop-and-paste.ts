import { useEffect, useState } from 'react';
import { isTyping } from '../shell/shortcuts.ts';
import { reportProblem } from '../state/notices.ts';
import { startUpload } from './start-upload.ts';
import { type NamedBlob, named } from './upload-store.ts';

async function filesUnder(entry: FileSystemEntry): Promise<NamedBlob[]> {
  if (entry.isFile) {
    const blob = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [{ name: entry.fullPath.slice(1), blob }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: NamedBlob[][] = [];
  // A folder comes in batches, the last of which is empty.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return found.flat();
    found.push(...(await Promise.all(batch.map(filesUnder))));
  }
}

async function loadDropped({ items, files }: DataTransfer): Promise<void> {
  const entries = Array.from(items).flatMap((item) => item.webkitGetAsEntry() ?? []);
  const hasFolder = entries.some(({ isDirectory }) => isDirectory);
  const found = hasFolder ? (await Promise.all(entries.map(filesUnder))).flat() : named(files);
  if (found.length === 0) throw new Error('There is no file in what was dropped.');
  startUpload({ files: found });
}

const CUDA_CODE = /cuda[A-Z]|texture ?<|__global__/;

function onPaste(event: ClipboardEvent): void {
  const data = event.clipboardData;
  if (!data || event.defaultPrevented || document.querySelector('dialog[open]')) return;
  const text = data.getData('text/plain');
  // A spreadsheet puts a picture of the cells on the clipboard too.
  const isText = data.files.length === 0 || data.getData('text/html').includes('<table');
  if (isText && (isTyping(event) || !/\d/.test(text))) return;
  event.preventDefault();
  const name = CUDA_CODE.test(text) ? 'pasted.cu' : 'pasted values';
  startUpload({ files: isText ? [{ name, blob: new Blob([text]) }] : named(data.files) });
}

/** Loads what is dropped or pasted anywhere on the page. True while files are dragged over it. */
export function useDropAndPaste(): boolean {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const isForPage = (event: DragEvent): boolean =>
      !event.defaultPrevented && !!event.dataTransfer?.types.includes('Files');
    function onDragOver(event: DragEvent): void {
      setOver(isForPage(event));
      if (isForPage(event)) event.preventDefault();
    }
    function onDrop(event: DragEvent): void {
      setOver(false);
      if (!isForPage(event)) return;
      event.preventDefault();
      loadDropped(event.dataTransfer as DataTransfer).catch(reportProblem);
    }
    addEventListener('dragover', onDragOver, { signal });
    addEventListener('dragleave', ({ relatedTarget }) => relatedTarget || setOver(false), {
      signal,
    });
    addEventListener('drop', onDrop, { signal });
    addEventListener('paste', onPaste, { signal });
    return () => listening.abort();
  }, []);
  return isOver;
}
