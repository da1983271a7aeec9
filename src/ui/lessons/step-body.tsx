import { type ReactNode, useEffect, useRef } from 'react';
import { CodeText } from '../warnings/code-text.tsx';
import { useKeyed } from '../widgets/use-keyed.ts';
import { type Task, useNewest } from '../widgets/use-newest.ts';
import { type CurrentStep, useIsAsking, useLessons } from './current-step.ts';
import { explanationOf } from './explanation.ts';
import { goToTarget, TARGETS, usePointing } from './pointing.ts';
import { StepText } from './step-text.tsx';

function useExplanation(step: CurrentStep): string | undefined {
  const { why } = step;
  const task = useKeyed(
    step.key,
    (): Task<string> => async (publish) => {
      publish(typeof why === 'string' ? why : await explanationOf({ ...step, why }));
    },
  );
  return useNewest(task);
}

/** What a step says: its text and code, then the verdict and the explanation. */
export function StepBody({ step }: { step: CurrentStep }): ReactNode {
  const { text, code, points, isOwn } = step;
  const isAsking = useIsAsking();
  const verdict = useLessons(({ verdicts }) => verdicts.get(step.key));
  const why = useExplanation(step);
  const [target, advice] = points ?? [];
  usePointing(target, `${isAsking} ${why === undefined}`);

  // The button that was pressed has gone with the question.
  const outcome = useRef<HTMLDivElement>(null);
  const wasAsking = useRef(isAsking);
  useEffect(() => {
    if (wasAsking.current && !isAsking) outcome.current?.focus();
    wasAsking.current = isAsking;
  }, [isAsking]);

  const pointer = target && !(isAsking && TARGETS[target].isResult) && (
    <button type="button" className="pointer" onClick={() => goToTarget(target)}>
      <strong>{TARGETS[target].name}</strong>
      {!isAsking && `: ${advice}`}
    </button>
  );
  return (
    <div className="step-body">
      {text && (
        <p className="step-text">
          <StepText text={text} isOwn={isOwn} />
        </p>
      )}
      {code && (
        <div className="step-code">
          {code.map((fragment) => (
            <pre key={fragment}>{fragment}</pre>
          ))}
        </div>
      )}
      <div ref={outcome} className="step-outcome" tabIndex={-1} aria-busy={why === undefined}>
        {isAsking && <p className="muted">Make your prediction below, and then see why.</p>}
        {!isAsking && verdict && (
          <p className={verdict.isRight ? 'verdict right' : 'verdict wrong'}>
            <strong>{verdict.isRight ? '✓ Right.' : '✗ Not quite.'}</strong>{' '}
            <CodeText text={verdict.text} />
          </p>
        )}
        {!isAsking && why && (
          <p className="step-why">
            <StepText text={why} isOwn={isOwn} />
          </p>
        )}
        {pointer}
      </div>
    </div>
  );
}
