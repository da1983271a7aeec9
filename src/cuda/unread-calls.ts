import type { Place } from '../rules/code/quantity.ts';
import { IS_FETCH } from './api/fetches.ts';
import type { Trace } from './api/trace.ts';
import type { Unit } from './evaluate/scope.ts';
import type { TokenFile } from './source/preprocess.ts';

export interface UnreadCall extends Place {
  call: string;
  why: string;
}

export const SETS_UP =
  /^(cuda(CreateTextureObject|BindTexture\w*)|cuTex(ObjectCreate|RefSetArray|RefSetAddress(2D)?))$/;

export const DESTROYS = /^(cudaDestroyTextureObject|cuTexObjectDestroy)$/;

/** The texture calls in the text that the evaluator didn't get to, or couldn't follow. */
export function findUnread(
  files: readonly TokenFile[],
  units: readonly Unit[],
  trace: Trace,
): UnreadCall[] {
  const compiled = new Map<string, string[][]>(files.map(({ name }) => [name, []]));
  for (const tree of new Set(units.flatMap(({ trees }) => trees)))
    compiled.get(tree.file)?.push(tree.source.text.split('\n'));
  return files.flatMap(({ name: file, lines }) =>
    lines
      .filter((line) => line[0].text !== '#')
      .flatMap((tokens) =>
        tokens.flatMap(({ text: call, line }, index) => {
          if (call[0] !== 'c' && call[0] !== 't') return [];
          if (
            !(IS_FETCH.test(call) || SETS_UP.test(call) || DESTROYS.test(call)) ||
            !/^[(<]$/.test(tokens[index + 1]?.text)
          )
            return [];
          const why = trace.reached.get(`${file}:${line}:${call}`);
          const isDeclaration = /^(cudaError_t|CUresult)$/.test(tokens[index - 1]?.text);
          if (why === null || isDeclaration) return [];
          const isCompiled = compiled.get(file)?.some((text) => text[line - 1]?.includes(call));
          const unreached = trace.isCutShort
            ? 'the code before it is too intricate to follow'
            : "no path that was followed leads to it, or the code around it doesn't parse";
          return [
            {
              file,
              line,
              call,
              why: why ?? (isCompiled ? unreached : 'an `#if` or a macro leaves it out'),
            },
          ];
        }),
      ),
  );
}
