import { produce } from 'immer';
import { isBlocked } from '../draw/tiles.ts';
import { reportOf } from '../rules/failures.ts';
import { findingsOf, type SceneFinding } from '../rules/findings.ts';
import { applyFix } from '../rules/fixes.ts';
import { SEVERITIES } from '../rules/rule.ts';
import { identifiers } from '../scene/identifiers.ts';
import { type Scene, textureById } from '../scene/scene.ts';
import type { TextureSpec } from '../scene/texture-spec.ts';
import { changesIn } from './cuda/changes.ts';
import { listingOf } from './cuda/listing.ts';
import type { KernelResult } from './kernel-run.ts';
import { fenced, literal, type Paragraphs, prose } from './markdown.ts';

/** A fix that changes more lines is better said in words. */
const MAX_DIFF_LINES = 10;

function fixDiff(scene: Scene, { textureId, fix }: SceneFinding, name: string): string | false {
  const texture = textureById(scene, textureId) as TextureSpec;
  const own = {
    ...scene,
    textures: [{ ...texture, name }],
    kernel: { ...scene.kernel, source: null },
  };
  const fixed = produce(own, (draft) => applyFix(draft, textureId, fix));
  const [before, after] = [own, fixed].map((each) => listingOf(each).files);
  const lines = after
    .flatMap((file) => changesIn(file, before).flatMap((part) => part.lines))
    .filter(({ text, change }) => text !== '' && change !== 'kept')
    .map(({ text, change }) => `${change === 'added' ? '+' : '-'} ${text.trim()}`);
  const isShort =
    lines.length > 0 && lines.length <= MAX_DIFF_LINES && before.length === after.length;
  return isShort && fenced('diff', lines.join('\n'));
}

function warning(scene: Scene, finding: SceneFinding, identifier: string): Paragraphs {
  const { name, headline, severity, why, fix, otherFix } = finding;
  return [
    `**${literal(name)}: ${prose(headline)}** (${severity}). ${prose(`${why} ${reportOf(finding)}`)}`,
    `Fix: ${prose(fix.label)}${otherFix ? `; or ${prose(otherFix.label)}` : ''}.`,
    fixDiff(scene, finding, identifier),
  ];
}

/** Errors come first. */
export function warningsOf(scene: Scene, kernel: KernelResult): Paragraphs {
  const names = identifiers(scene);
  const findings = findingsOf(scene).sort(
    (a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity),
  );
  return [
    ...findings.flatMap((finding) =>
      warning(scene, finding, names.get(finding.textureId) as string),
    ),
    ...(kernel && !isBlocked(kernel) ? kernel.warnings : []).flatMap(({ headline, why, fix }) => [
      `**Kernel: ${prose(headline)}**. ${prose(why)}`,
      fix !== undefined && `Fix: ${prose(fix.label)}.`,
    ]),
  ];
}
