import type { ReactNode } from 'react';
import { reportOf } from '../../rules/failures.ts';
import { EVIDENCE_TEXT, type Finding, type Severity } from '../../rules/rule.ts';
import { CodeText } from './code-text.tsx';
import './warnings.css';

/** Shapes, so that colour is never the only signal. */
export const SEVERITY_MARKS: Record<Severity, string> = { error: '✖', warning: '▲', note: '●' };

/** One warning. `children` are what can be done about it. */
export function FindingItem({
  finding,
  children,
}: {
  finding: Omit<Finding, 'topic' | 'fix'>;
  children: ReactNode;
}): ReactNode {
  const { name, headline, severity, why, evidence } = finding;
  return (
    <li className={`finding ${severity}`}>
      <div className="row wrap">
        <strong>
          {name}: {headline}
        </strong>
        <small className="muted">
          <span className="severity">
            <span aria-hidden>{SEVERITY_MARKS[severity]}</span> {severity}
          </span>{' '}
          · {EVIDENCE_TEXT[evidence]}
        </small>
      </div>
      <p>
        <CodeText text={`${why} ${reportOf(finding)}`} />
      </p>
      <div className="row wrap">{children}</div>
    </li>
  );
}
