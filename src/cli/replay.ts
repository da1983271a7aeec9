import { readFile } from 'node:fs/promises';
import type { Command } from 'commander';
import { readCaptures, replay, toBase64 } from '../files/captures.ts';
import { counted, countText } from '../sampler/count-text.ts';

const APPROXIMATE_NOTE = 'approximate: tex3DLod on floats with both filters linear is less tested';

const fetches = (count: number): string => counted(count, 'fetch', 'fetches');

async function replayFile(path: string, { json }: { json?: boolean }): Promise<void> {
  const results: object[] = [];
  const lines: string[] = [];
  const total = { captures: 0, compared: 0, unchecked: 0, differing: 0 };
  for await (const capture of readCaptures(await readFile(path))) {
    const { name, expected, coordinates } = capture;
    const { actual, differing, approximate } = replay(capture);
    total.captures++;
    total[expected ? 'compared' : 'unchecked'] += coordinates.width;
    total.differing += differing;
    if (json) {
      results.push({
        name,
        actual: toBase64(actual),
        differing,
        ...(approximate && { approximate }),
      });
    } else if (differing > 0 || approximate) {
      const verdict = expected ? `${differing} of ${fetches(coordinates.width)} differ` : 'run';
      lines.push(
        `${JSON.stringify(name)}: ${verdict}${approximate ? ` (${APPROXIMATE_NOTE})` : ''}`,
      );
    }
  }
  const captures = counted(total.captures, 'capture');
  if (total.compared > 0 || total.unchecked === 0) {
    lines.push(
      `${countText(total.differing)} of ${fetches(total.compared)} differ, in ${captures}`,
    );
  }
  if (total.unchecked > 0) {
    lines.push(`${fetches(total.unchecked)} had no expected values: --json prints the results`);
  }
  console.log(json ? JSON.stringify(results) : lines.join('\n'));
  process.exitCode = total.differing > 0 ? 1 : 0;
}

export function replayCommand(program: Command): void {
  program
    .command('replay')
    .description('run GPU captures through the CPU reference, and compare the bits')
    .argument('<file>', 'JSON Lines, gzipped or not')
    .allowExcessArguments(false)
    .option('--json', 'print [{name, actual, differing}]')
    .action(replayFile);
}
