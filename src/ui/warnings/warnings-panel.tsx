import { lazy, memo, type ReactNode, useDeferredValue, useRef, useState } from 'react';
import type { SceneFinding } from '../../rules/findings.ts';
import { applyFix } from '../../rules/fixes.ts';
import type { Fix } from '../../rules/rule.ts';
import { KernelWarningItem, useKernelWarnings } from '../kernel/kernel-warnings.tsx';
import { notify } from '../state/notices.ts';
import { edit } from '../state/scene-store.ts';
import { Guard } from '../widgets/guard.tsx';
import { CompareSwitch } from './compare-fixed.tsx';
import { FindingItem } from './finding-item.tsx';
import { showMe } from './show-me.ts';
import { useFindings } from './use-findings.ts';

const SymptomResults = lazy(() => import('./symptom-results.tsx'));

function fix({ textureId, name }: SceneFinding, change: Fix, button: HTMLElement): void {
  // The button is about to go, and the focus would go with it.
  button.closest('section')?.focus({ preventScroll: true });
  edit((scene) => applyFix(scene, textureId, change));
  notify(`Fixed ${name}: ${change.label}.`);
}

const Warning = memo(({ finding }: { finding: SceneFinding }): ReactNode => {
  const { otherFix } = finding;
  return (
    <FindingItem finding={finding}>
      <button
        type="button"
        className="primary"
        onClick={(event) => fix(finding, finding.fix, event.currentTarget)}
      >
        Fix: {finding.fix.label}
      </button>
      {otherFix && (
        <button type="button" onClick={(event) => fix(finding, otherFix, event.currentTarget)}>
          Or {otherFix.label}
        </button>
      )}
      <button type="button" onClick={() => showMe(finding)}>
        Show me
      </button>
    </FindingItem>
  );
});

export function WarningsPanel(): ReactNode {
  const findings = useFindings();
  const ofKernel = useKernelWarnings();
  const [query, setQuery] = useState('');
  const searched = useDeferredValue(query.trim());
  const region = useRef<HTMLElement>(null);
  const closeSearch = (): void => {
    setQuery('');
    region.current?.focus({ preventScroll: true });
  };
  return (
    <section ref={region} className="warnings stack" aria-label="Warnings" tabIndex={-1}>
      <div className="row wrap spread">
        <input
          type="search"
          aria-label="Search by symptom or error text"
          placeholder="Paste an error, or say what you see: “all zeros”"
          spellCheck={false}
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
        <CompareSwitch findings={findings} />
      </div>
      {searched && (
        <Guard name="The search">
          <SymptomResults query={searched} onOpen={closeSearch} />
        </Guard>
      )}
      {findings.length + ofKernel.length > 0 ? (
        <ul className="findings">
          {ofKernel.map((warning) => (
            <KernelWarningItem
              key={`${warning.span.from} ${warning.span.to} ${warning.rule}`}
              warning={warning}
            />
          ))}
          {findings.map((finding) => (
            <Warning key={`${finding.textureId} ${finding.rule}`} finding={finding} />
          ))}
        </ul>
      ) : (
        <p className="muted">✓ Nothing is wrong with this setup.</p>
      )}
    </section>
  );
}

export function WarningsTitle(): ReactNode {
  const length = useFindings().length + useKernelWarnings().length;
  return length > 0 ? `Warnings ${length}` : 'Warnings';
}
