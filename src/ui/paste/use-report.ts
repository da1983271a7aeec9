import { wrap } from 'comlink';
import { useMemo } from 'react';
import type { CodeReport } from '../../cuda/report.ts';
import type { PastedCode } from '../../scene/pasted-code.ts';
import { type Task, useNewest } from '../widgets/use-newest.ts';
import type { CheckWorker } from './check-worker.ts';

export const checker = wrap<CheckWorker>(
  new Worker(new URL('./check-worker.ts', import.meta.url), { type: 'module' }),
);

interface Checked {
  /** What was checked: the user may have typed on since. */
  code: PastedCode;
  report?: CodeReport;
  /** Why the code can't be read. */
  problem?: string;
}

export const hasText = ({ files }: PastedCode): boolean =>
  files.some(({ text }) => /\S/.test(text));

/** The latest verdict on the code. */
export function useReport(code: PastedCode): Checked | undefined {
  const task = useMemo<Task<Checked>>(
    () => async (publish, signal) => {
      const verdict = hasText(code)
        ? await checker.checkCode(code).then(
            (report) => ({ report }),
            ({ message }: Error) => ({ problem: message }),
          )
        : {};
      // Line numbers of older text would underline the wrong lines.
      if (!signal.aborted) publish({ code, ...verdict });
    },
    [code],
  );
  return useNewest(task);
}
