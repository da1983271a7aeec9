import { useMemo } from 'react';
import { type Task, useNewest } from '../widgets/use-newest.ts';
import { cpuDone, nextTask } from './turns.ts';

/** The value, held back until the CPU reference has drawn, so that both change in one frame. */
export function useAfterCpu<T extends object | boolean>(value: T): T {
  const task = useMemo(
    (): Task<T> => async (publish, signal) => {
      await nextTask();
      await cpuDone(signal);
      publish(value);
    },
    [value],
  );
  return useNewest(task) ?? value;
}
