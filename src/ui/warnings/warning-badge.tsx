import type { ReactNode } from 'react';
import { SEVERITIES } from '../../rules/rule.ts';
import { counted } from '../../sampler/count-text.ts';
import { SEVERITY_MARKS } from './finding-item.tsx';
import { useTextureFindings } from './use-findings.ts';

/** How many findings a texture has, under the mark of the worst. */
export function WarningBadge({ textureId }: { textureId: number }): ReactNode {
  const findings = useTextureFindings(textureId);
  const worst = SEVERITIES.find((severity) =>
    findings.some((finding) => finding.severity === severity),
  );
  if (!worst) return null;
  const { length } = findings;
  return (
    <span
      className={`badge severity ${worst}`}
      role="img"
      aria-label={counted(length, worst === 'note' ? 'note' : 'problem')}
      title={findings.map(({ headline }) => headline).join('\n')}
    >
      {SEVERITY_MARKS[worst]} {length}
    </span>
  );
}
