import type { CodeFacts } from '../rules/code/code-facts.ts';
import type { Place } from '../rules/code/quantity.ts';
import { archNumber } from '../rules/scene-facts.ts';
import { InputError } from '../sampler/input-error.ts';
import { codeProblem, type PastedCode } from '../scene/pasted-code.ts';
import { loadParser } from './parser.ts';
import { programFacts } from './program-facts.ts';
import { runProgram } from './run-program.ts';
import { cleanText } from './source/clean-text.ts';
import { withoutProse } from './source/prose.ts';
import { unreadableCause } from './source/readable.ts';
import { tokenize } from './source/tokens.ts';
import { newestArch } from './toolkits.ts';
import { readUnits } from './units.ts';
import { DESTROYS, findUnread, SETS_UP, type UnreadCall } from './unread-calls.ts';

export interface Program extends CodeFacts {
  fileNames: string[];
  unread: UnreadCall[];
  /** The sentences around the code. */
  prose: (Place & { text: string })[];
}

/** Reads source files as one program. Throws an `InputError` for text that can't be read at all. */
export async function readProgram({ files: sources, cuda, arch }: PastedCode): Promise<Program> {
  const problem = codeProblem(sources);
  if (problem) throw new InputError(problem);
  const files = sources.map(({ name, text }) => {
    const clean = cleanText(text);
    return { name, text: clean, ...withoutProse(tokenize(clean)) };
  });
  const cause = unreadableCause(files);
  if (cause) throw new InputError(cause);

  const version = cuda === null ? undefined : Number(cuda);
  const platform = {
    cuda: version,
    arch: arch === null ? newestArch(version) : archNumber(arch),
    // Relocatable device code is off unless it is asked for, and a comment may say that it is.
    rdc: sources.some(({ text }) =>
      /\brdc\b|\s-dc\b|relocatable|separable|separate compilation/i.test(text),
    )
      ? undefined
      : false,
  };
  const units = readUnits(await loadParser(), files, version, platform.arch);
  const trace = runProgram(units);
  const unread = findUnread(files, units, trace);
  const hasUnread = (pattern: RegExp) => unread.some(({ call }) => pattern.test(call));
  const facts = programFacts(trace, platform, !hasUnread(SETS_UP));
  return {
    ...facts,
    fileNames: sources.map(({ name }) => name),
    leaks: hasUnread(DESTROYS) ? [] : facts.leaks,
    unread: unread.filter(({ call }) => !DESTROYS.test(call)),
    prose: sources.flatMap(({ name: file, text }, index) => {
      const lines = text.split(/\r\n?|\n/);
      const code = new Set(files[index].lines.flatMap((tokens) => tokens[0].line));
      return lines.flatMap((each, place) =>
        each.trim() && !code.has(place + 1) ? { file, line: place + 1, text: each } : [],
      );
    }),
  };
}
