import type { ReactNode } from 'react';
import type { KernelWarning } from '../../cuda/kernel/warnings.ts';
import { MAX_KERNEL_LENGTH } from '../../scene/kernel-spec.ts';
import { useScene } from '../state/scene-store.ts';
import { FindingItem } from '../warnings/finding-item.tsx';
import { editKernel, showInEditor, useKernel } from './kernel-store.ts';

const NONE: KernelWarning[] = [];

/** What the last run of the kernel gave cause to doubt; none outside kernel mode. */
export function useKernelWarnings(): KernelWarning[] {
  return useKernel(({ good, failed }) => (good && !failed ? good.result.warnings : NONE));
}

export function KernelWarningItem({ warning }: { warning: KernelWarning }): ReactNode {
  const { headline, fix, span } = warning;
  const checked = useKernel(({ good }) => good?.job.scene.kernel.source);
  // A fix holds the whole text, so it would undo what was typed since.
  const isCurrent = useScene(({ kernel }) => kernel.source === checked);
  return (
    <FindingItem
      finding={{
        ...warning,
        name: 'kernel',
        headline: headline.replaceAll('`', ''),
        evidence: warning.evidence ?? 'measured',
      }}
    >
      {fix && (
        <button
          type="button"
          className="primary"
          disabled={!isCurrent || fix.source.length > MAX_KERNEL_LENGTH}
          onClick={({ currentTarget }) => {
            currentTarget.closest('section')?.focus({ preventScroll: true });
            editKernel({ source: fix.source });
          }}
        >
          Fix: {fix.label}
        </button>
      )}
      <button type="button" onClick={() => showInEditor(span)}>
        Show me
      </button>
    </FindingItem>
  );
}
