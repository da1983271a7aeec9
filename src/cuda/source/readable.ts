import type { TokenFile } from './preprocess.ts';

const LOWERED =
  /\b(cuda(bindtexture|createtextureobject|createchanneldesc|readmode|mallocarray)\w*)/;

/** Whether a comment or a directive runs on over what were once many lines of texture code. */
function swallowsCode(line: string): boolean {
  const rest = line.slice(line.search(/\/\/|#\s*(include|pragma|ifn?def)|$/));
  const isLong = rest.length > 200 && rest.split(';').length > 2;
  return (
    isLong &&
    /texture ?<|cudabindtexture|cudacreatetexture/i.test(rest) &&
    /[{#]/.test(rest.slice(1))
  );
}

/** Why the files can't be checked, if they can't. */
export function unreadableCause(
  files: readonly (TokenFile & { text: string })[],
): string | undefined {
  const hasCode = ({ lines }: TokenFile) =>
    lines.some(
      (line) => line[0].text !== '#' && line.some(({ text }) => text === ';' || text === '{'),
    );
  for (const file of files) {
    const { name, text } = file;
    const start = `${name} can't be read`;
    if (text.includes('\0')) return `${start}: it is binary, or saved as UTF-16. Save it as UTF-8.`;
    const losses = [
      text.split('\n').some(swallowsCode) && 'its line breaks',
      LOWERED.test(text) && !/\bcuda[A-Z]/.test(text) && 'its upper case',
    ].filter(Boolean);
    if (losses.length > 0)
      return `${start}: its code has lost ${losses.join(' and ')}. Use a copy of the original.`;
  }
  if (files.some(hasCode)) return undefined;
  const subject = files.length === 1 ? files[0].name : 'The files';
  return `${subject} can't be read: no C++ statement or declaration was found.`;
}
