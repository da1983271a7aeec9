// Times uploads, commands, exports and links at two sizes, and prints Markdown:
// bench:tasks [--rounds 3] [parts of rows' names]
import { cpus } from 'node:os';
import { blockBytes } from '../../src/sampler/texel-block.ts';
import { isWanted, ROUNDS, timeCommand } from './measure.ts';
import { pageMemory } from './page-memory.ts';
import { CALLS, COMMANDS } from './scene-tasks.ts';
import { UPLOADS } from './uploads.ts';

const printRow = (cells) => console.log(`| ${cells.join(' | ')} |`);
const timeText = ({ ms }) => (ms < 10 ? ms.toFixed(1) : Math.round(ms).toLocaleString('en'));

async function printRows(head, tasks, cellsOf) {
  const wanted = Object.entries(tasks).filter(([name]) => isWanted(name));
  if (!wanted.length) return;
  console.log();
  printRow(head);
  printRow(head.map((_, column) => (column ? '--:' : '---')));
  for (const [name, task] of wanted) printRow([name, ...(await cellsOf(task))]);
}

/** `measure` gives the timings at both sizes, and then any further cells. */
function printTimes([title, usual, large, ...others], tasks, measure) {
  const head = [title, `${usual}, ms`, `${large}, ms`, 'ratio', ...others];
  return printRows(head, tasks, async (task) => {
    const [small, big, ...cells] = await measure(task);
    return [timeText(small), timeText(big), (big.ms / small.ms).toFixed(1), ...cells];
  });
}

async function inspect(write, size) {
  const written = await write(size);
  const files = written.constructor === Object ? written : { upload: written };
  const timing = await timeCommand(files, ['inspect', '--json', '.']);
  const { type, channels, size: found } = JSON.parse(timing.stdout);
  if (String(found) !== String(size)) throw new Error(`A file of ${size} was read as ${found}.`);
  const held = blockBytes({ size, type, channels: channels === 3 ? 4 : channels });
  return { ...timing, held };
}

const startUp = timeText(await timeCommand({}, ['--help']));
console.log(
  `Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0].model.trim()}, rounds: ${ROUNDS}. A command starts in ${startUp} ms.`,
);

for (const { title, labels, sizes, writers } of UPLOADS) {
  await printTimes([title, ...labels, `peak at ${labels[1]}`], writers, async (write) => {
    const runs = [];
    for (const size of sizes) runs.push(await inspect(write, size));
    const [tiny, usual, large] = runs;
    return [usual, large, ((large.peak - tiny.peak) / large.held).toFixed(1)];
  });
}

for (const [title, tasks] of Object.entries({ command: COMMANDS, 'in process': CALLS })) {
  await printTimes([`${title}, at the usual size`, 'usual', 'ten times'], tasks, async (task) => [
    await task(1),
    await task(10),
  ]);
}

const [images, volumes] = UPLOADS;
const IN_PAGE = {
  'page: 4096² RGB JPEG': [images, 'JPEG, RGB', 64],
  'page: 512³ 16-bit NRRD': [volumes, 'NRRD', 256],
};
if (process.platform === 'linux') {
  const head = ['memory in Chromium', 'texels, MiB', 'loaded, MiB', 'replaced, MiB'];
  await printRows(head, IN_PAGE, async ([{ sizes, writers }, format, mebibytes]) => {
    const added = await pageMemory(writers[format], sizes[0], sizes[2]);
    return [mebibytes, ...added.map((bytes) => Math.round(bytes / 2 ** 20))];
  });
}
