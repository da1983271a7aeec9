import { flushSync } from 'react-dom';
import type { SceneFinding } from '../../rules/findings.ts';
import { showFinding } from '../../rules/show-finding.ts';
import { useBindingFold } from '../binding/binding-fold.ts';
import { setPage } from '../state/page-store.ts';
import { look } from '../state/scene-store.ts';

const FLASH_MS = 2000;

/** The `data-topic` of the control that a finding blames. */
function controlTopic({ topic, fix }: SceneFinding): string {
  if (topic === 'declared') return 'format';
  return topic === 'size' && fix.binding ? 'width' : topic;
}

/** Puts the probe where the effect is, and the focus on the control that causes it. */
export function showMe(finding: SceneFinding): void {
  const topic = controlTopic(finding);
  flushSync(() => {
    look((scene) => showFinding(scene, finding));
    setPage({ hover: null, showsFixed: false });
  });
  const find = (): HTMLElement | null => document.querySelector(`[data-topic="${topic}"]`);
  if (!find()) flushSync(() => useBindingFold.setState({ isOpen: true }));
  const control = find();
  if (!control) return;
  const field =
    control.querySelector<HTMLElement>('input:checked') ?? control.querySelector('input, select');
  (field ?? control).focus({ preventScroll: true });
  control.scrollIntoView({ block: 'nearest' });
  const ring = '0 0 0 4px var(--warning)';
  control.animate({ boxShadow: [ring, ring, 'none'], borderRadius: ['6px', '6px'] }, FLASH_MS);
}
