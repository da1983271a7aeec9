import { createHash } from 'node:crypto';
import { closeSync, openSync, readdirSync, readFileSync, readSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { Command } from 'commander';
import { fileFromBlob, type InputFile } from '../files/bytes/source.ts';
import { bytesOf, statistics } from '../sampler/texel-block.ts';

export function inspectCommand(program: Command): void {
  program
    .command('inspect')
    .description('read an image, volume or grid as an upload would, and describe its texels')
    .argument('<files...>', 'one file, a header with its data, or the slices of a stack')
    .option('--json', 'print {size, channels, type, min, max, mean, sha256}')
    .action(inspect);
}

async function inspect(paths: string[], { json }: { json?: true }): Promise<void> {
  const { readUpload } = await import('../files/read-upload.ts');
  const { block, format, notes, scaling, spacing } = await readUpload(paths.flatMap(filesAt), {
    findFile,
  });
  const { size, channels, type } = block;
  const sha256 = createHash('sha256').update(bytesOf(block.data)).digest('hex');
  const facts = { size, channels, type, ...statistics(block), sha256 };
  if (json) return console.log(JSON.stringify(facts));
  const lines = [
    ...Object.entries({ format, ...facts, size: size.join(' × ') }),
    ...(spacing ? [['spacing', spacing.map((gap) => Number(gap.toPrecision(6))).join(' × ')]] : []),
    ...(scaling
      ? [['scaling', `slope ${scaling.slope}, intercept ${scaling.intercept} (not applied)`]]
      : []),
    ...notes.map((note) => ['note', note.replace(/\p{Cc}/gu, ' ')]),
  ];
  console.log(lines.map(([label, value]) => `${label.padEnd(9)} ${value}`).join('\n'));
}

function findFile(path: string): InputFile | undefined {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ? filesAt(path)[0] : undefined;
}

/** A folder stands for the files in it, as when it is dropped on the page. */
function filesAt(path: string): InputFile[] {
  const stats = statSync(path);
  const name = path.replaceAll(sep, '/');
  if (stats.isDirectory()) return readdirSync(path).flatMap((entry) => filesAt(join(path, entry)));
  if (!stats.isFile()) return [fileFromBlob(new Blob([readFileSync(path)]), name)];
  // Opened for each read: a stack may have more slices than a process may have open files.
  async function read(start: number, end: number, spent?: Uint8Array): Promise<Uint8Array> {
    const bytes = spent?.length === end - start ? spent : new Uint8Array(end - start);
    const descriptor = openSync(path, 'r');
    try {
      return bytes.subarray(0, readSync(descriptor, bytes, 0, bytes.length, start));
    } finally {
      closeSync(descriptor);
    }
  }
  return [{ name, size: stats.size, read }];
}
