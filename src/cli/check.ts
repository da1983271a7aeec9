import { readFile, stat } from 'node:fs/promises';
import { type Command, InvalidArgumentError } from 'commander';
import type { CodeFinding } from '../cuda/check.ts';
import { reportOf } from '../rules/failures.ts';
import { InputError } from '../sampler/input-error.ts';
import { MAX_CODE_LENGTH, tooMuchCode } from '../scene/pasted-code.ts';

interface Options {
  cuda?: string;
  arch?: string;
  json?: boolean;
}

function parseCuda(text: string): string {
  const [, major, minor = '0'] = /^([1-9]\d?)(?:\.(\d)(?:\.\d+)?)?$/.exec(text) ?? [];
  if (!major) throw new InvalidArgumentError('A CUDA version looks like 11.8.');
  return `${major}.${minor}`;
}

function parseArch(text: string): string {
  const [, digits] = /^(?:sm_|compute_)?([1-9]\d{1,2})[af]?$/.exec(text) ?? [];
  if (!digits) throw new InvalidArgumentError('An architecture looks like sm_52.');
  return `sm_${digits}`;
}

async function readSource(name: string): Promise<{ name: string; text: string }> {
  const entry = await stat(name);
  if (entry.isDirectory())
    throw new InputError(`${name} is a folder: name the source files in it.`);
  if (entry.size > MAX_CODE_LENGTH) throw new InputError(tooMuchCode(name));
  return { name, text: await readFile(name, 'utf8') };
}

function messageOf(finding: CodeFinding): string {
  const { name, headline, why, severity, fix } = finding;
  const report = severity === 'note' ? finding.reports : reportOf(finding);
  return [`${name}: ${headline}.`, why, report, `Fix: ${fix.label}.`].filter(Boolean).join(' ');
}

async function check(names: string[], { cuda, arch, json }: Options): Promise<void> {
  const files = await Promise.all([...new Set(names)].map(readSource));
  const { checkCode } = await import('../cuda/report.ts');
  const { findings, textures } = await checkCode({ files, cuda: cuda ?? null, arch: arch ?? null });
  const rows = findings.map((finding) => {
    const { rule, severity, file, line } = finding;
    return { rule, severity, file, line, message: messageOf(finding) };
  });
  const problems = rows.filter(({ severity }) => severity !== 'note').length;
  const unread = rows.filter(({ rule }) => rule === 'not-understood').length;
  const lines = [
    ...rows.map(
      ({ rule, severity, file, line, message }) =>
        `${file}:${line}: ${severity}: ${message} [${rule}]`,
    ),
    textures.length > 0 ? 'Understood:' : 'No texture was found in this code.',
    ...textures.map(
      ({ file, line, name, description }) => `  ${file}:${line}: ${name}: ${description}`,
    ),
    `Errors and warnings: ${problems}. Texture calls not understood: ${unread}.`,
  ];
  console.log(json ? JSON.stringify(rows) : lines.join('\n'));
  process.exitCode = problems > 0 ? 1 : 0;
}

export function checkCommand(program: Command): void {
  program
    .command('check')
    .description('find the texture mistakes in CUDA sources, read as one program')
    .argument('<file...>', 'sources and their headers')
    .option('--cuda <version>', 'the toolkit, such as 11.8', parseCuda)
    .option(
      '--arch <sm_NN>',
      'the GPU (by default, the newest that the toolkit supports)',
      parseArch,
    )
    .option('--json', 'print [{rule, severity, file, line, message}]')
    .action(check);
}
