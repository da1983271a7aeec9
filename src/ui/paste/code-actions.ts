import {
  codeProblem,
  MAX_CODE_LENGTH,
  type PastedCode,
  type SourceFile,
  tooMuchCode,
  withFile,
} from '../../scene/pasted-code.ts';
import { notify, reportProblem } from '../state/notices.ts';
import { setPage } from '../state/page-store.ts';
import { edit, getScene, openScene } from '../state/scene-store.ts';
import { checker } from './use-report.ts';

const FIRST_FILE: SourceFile = { name: 'main.cu', text: '' };

/** There is always a file to type into. */
export const filesOf = ({ files }: PastedCode): SourceFile[] =>
  files.length > 0 ? files : [FIRST_FILE];

function changeFiles(change: (files: SourceFile[]) => SourceFile[], merge?: string): boolean {
  const files = change(filesOf(getScene().code));
  const problem = codeProblem(files);
  if (problem) reportProblem(problem);
  else edit(({ code }) => Object.assign(code, { files }), merge);
  return !problem;
}

export function setText(name: string, text: string): void {
  changeFiles((files) => withFile(files, { name, text }), `code ${name}`);
}

export function addEmptyFile(): string {
  const taken = new Set(filesOf(getScene().code).map(({ name }) => name));
  let count = taken.size + 1;
  while (taken.has(`file${count}.cu`)) count++;
  const name = `file${count}.cu`;
  changeFiles((files) => [...files, { name, text: '' }]);
  return name;
}

export function renameFile(from: string, to: string): boolean {
  return changeFiles((files) =>
    files.map((file) => (file.name === from ? { ...file, name: to } : file)),
  );
}

export function closeFile(name: string): void {
  changeFiles((files) => files.filter((file) => file.name !== name));
  notify(`Closed ${name}. Undo brings it back.`);
}

/** Adds files from the disk, and gives the name of the first. One of the same name is replaced. */
export async function addFiles(picked: readonly File[]): Promise<string | undefined> {
  const tooLarge = picked.find(({ size }) => size > MAX_CODE_LENGTH);
  if (tooLarge) throw new Error(tooMuchCode(tooLarge.name));
  const added = await Promise.all(
    picked.map(async (file) => ({
      name: file.name,
      text: (await file.text()).replace(/\r\n?/g, '\n'),
    })),
  );
  const binary = added.find(({ text }) => text.includes('\0'));
  if (binary)
    throw new Error(
      `${binary.name} is binary, or saved as UTF-16: source files are read as UTF-8.`,
    );
  if (added.length === 0) return undefined;
  const replaced = getScene().code.files.filter(
    ({ name, text }) => text && added.some((file) => file.name === name),
  );
  const isAdded = changeFiles((files) =>
    added.reduce(
      withFile,
      files.filter(({ text }) => text),
    ),
  );
  if (isAdded && replaced.length > 0)
    notify(
      `Replaced ${replaced.map(({ name }) => name).join(', ')}. Undo brings the old text back.`,
    );
  return isAdded ? added[0].name : undefined;
}

export async function openInPlayground(): Promise<void> {
  const { scene } = await checker.openCode(getScene().code);
  // The code is taken afresh, in case it was typed in meanwhile.
  const { code } = getScene();
  openScene({ ...scene, code: { ...code, isShown: false } });
  setPage({ detailsTab: 'warnings', showsFixed: false });
  notify('Opened the code’s textures. Undo brings the earlier scene back.');
}
