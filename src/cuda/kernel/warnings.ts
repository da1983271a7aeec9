import type { Evidence, Severity } from '../../rules/rule.ts';
import { shortText } from '../../scene/number-text.ts';
import { quote, type Span } from './kernel-error.ts';
import type { DivisionSite, FetchSite } from './program.ts';
import type { AxisRecord, DivisionRecord, Observations } from './run/observations.ts';

/** In its texts, `backticks` mark code. */
export interface KernelWarning {
  rule: string;
  severity: Severity;
  /** `measured` unless it says otherwise. */
  evidence?: Evidence;
  span: Span;
  headline: string;
  why: string;
  /** `source` is the whole kernel, mended. */
  fix?: { label: string; source: string };
}

const textOf = (source: string, { from, to }: Span): string => source.slice(from, to);

/** The spans are in order, and don't overlap. */
function rewrite(source: string, changes: [Span, (text: string) => string][]): string {
  return changes.reduceRight(
    (text, [span, change]) =>
      text.slice(0, span.from) + change(textOf(text, span)) + text.slice(span.to),
    source,
  );
}

function integerDivision(
  source: string,
  site: DivisionSite,
  seen: DivisionRecord,
): KernelWarning[] {
  if (!seen.dropsRemainder || !(seen.isAlwaysZero || site.feedsFloat)) return [];
  const cast = (text: string): string =>
    /^([\w.]+|\([^()]*\))$/.test(text) ? `(float)${text}` : `(float)(${text})`;
  const deliberate = seen.isAlwaysZero ? '' : ' If that is meant, keep it in an `int` first.';
  return [
    {
      rule: 'integer-division',
      severity: 'warning',
      span: site.span,
      headline: `${quote(textOf(source, site.span))} ${seen.isAlwaysZero ? 'is always 0' : 'loses its fraction'}`,
      why: `Both sides are integers, so C drops the fraction before the result can become a float.${deliberate}`,
      fix: { label: 'divide as floats', source: rewrite(source, [[site.dividend, cast]]) },
    },
  ];
}

const namesOf = (axes: AxisRecord[]): string => axes.map(({ name }) => `\`${name}\``).join(' and ');

const rangeOf = ({ name, min, max }: AxisRecord): string =>
  `\`${name}\` ${min === max ? `is ${shortText(min)}` : `runs from ${shortText(min)} to ${shortText(max)}`}`;

type Check = (
  source: string,
  site: FetchSite,
  axes: AxisRecord[],
) => Omit<KernelWarning, 'span'> | null;

const farOutOfRange: Check = (_, { reading }, axes) => {
  const far = axes.find(({ farCount, count }) => farCount > count / 2);
  if (!far) return null;
  const cause =
    far.end === 1
      ? 'With `normalizedCoords` the texture spans 0 to 1: divide pixel coordinates by the size.'
      : `The ${reading.setup.resource === 'linear' ? 'memory' : 'texture'} spans 0 to ${far.end}.`;
  const share = Math.floor((100 * far.farCount) / far.count);
  return {
    rule: 'far-out-of-range',
    severity: 'warning',
    headline: 'fetches far outside the texture',
    why: `${rangeOf(far)}, and ${share}% of these fetches land far outside. ${cause}`,
  };
};

const withinOneTexel: Check = (_, __, axes) => {
  const stuck = axes.find(
    ({ name, end, min, max }) =>
      name !== 'index' && end > 2 && min >= 0 && max <= 1 && max - min > 0.9 && max - min < 1,
  );
  if (!stuck) return null;
  return {
    rule: 'within-one-texel',
    severity: 'warning',
    headline: 'never leaves the first texel',
    why: `${rangeOf(stuck)}, but without \`normalizedCoords\` the texture spans 0 to ${stuck.end}.`,
  };
};

const onTexelEdges: Check = (source, { reading, argumentSpans }, axes) => {
  if (reading.setup.filterMode !== 'linear' || /gather|fetch/.test(reading.call.fetch)) return null;
  // A fixed coordinate, such as a volume's middle slice, is seldom a slip.
  const onEdges = axes.filter(({ isAlwaysOnEdge, min, max }) => isAlwaysOnEdge && min < max);
  if (!onEdges.length) return null;
  const centred =
    ({ end, texels }: AxisRecord) =>
    (text: string): string =>
      `${/[?<>&|^=]/.test(text) ? `(${text})` : text} + 0.5f${end === 1 ? ` / ${texels}` : ''}`;
  const mended = rewrite(
    source,
    onEdges.map((axis) => [argumentSpans[axis.argument], centred(axis)]),
  );
  return {
    rule: 'on-texel-edges',
    severity: 'warning',
    headline: 'always fetches on texel edges',
    why: `Every ${namesOf(onEdges)} lies on the edge between two texels, so linear filtering returns their mean: the picture is blurred, and shifted by half a texel. Texel i has its centre at i + 0.5.`,
    fix: { label: 'add half a texel', source: mended },
  };
};

/** The setup rules' view of a fetch that is not the one which its texture is made for. */
function mismatches(source: string, { findings, span }: FetchSite): KernelWarning[] {
  return findings.map(({ rule, severity, evidence, headline, why, fix, otherFix }) => ({
    rule,
    severity,
    evidence,
    span,
    headline: `${quote(textOf(source, span))}: ${headline}`,
    why: `${why} To mend it, ${fix.label}${otherFix ? `, or ${otherFix.label}` : ''}.`,
  }));
}

/** What a finished run of `source` gives cause to doubt, in the order of the text. */
export function kernelWarnings(source: string, seen: Observations): KernelWarning[] {
  const ofFetches = [...seen.fetches].flatMap(([site, axes]) => {
    const found =
      farOutOfRange(source, site, axes) ??
      withinOneTexel(source, site, axes) ??
      onTexelEdges(source, site, axes);
    if (!found) return [];
    const { span } = site;
    return { ...found, span, headline: `${quote(textOf(source, span))} ${found.headline}` };
  });
  const ofDivisions = [...seen.divisions].flatMap((entry) => integerDivision(source, ...entry));
  const ofSetups = [...seen.fetches.keys()].flatMap((site) => mismatches(source, site));
  return [...ofSetups, ...ofDivisions, ...ofFetches].sort((a, b) => a.span.from - b.span.from);
}
