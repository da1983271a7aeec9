import { memo, type ReactNode } from 'react';
import type { CodeFinding } from '../../cuda/check.ts';
import type { CodeReport } from '../../cuda/report.ts';
import type { Place } from '../../rules/code/quantity.ts';
import { SEVERITIES } from '../../rules/rule.ts';
import { counted } from '../../sampler/count-text.ts';
import { CodeText } from '../warnings/code-text.tsx';
import { FindingItem } from '../warnings/finding-item.tsx';

const MOST_SHOWN = 100;

interface Props {
  report: CodeReport;
  onShow(place: Place): void;
}

function PlaceButton({ place, onShow }: { place: Place } & Pick<Props, 'onShow'>): ReactNode {
  return (
    <button type="button" className="place" onClick={() => onShow(place)}>
      {place.file}:{place.line}
    </button>
  );
}

function More({ items }: { items: readonly unknown[] }): ReactNode {
  return (
    items.length > MOST_SHOWN && <p className="muted">And {items.length - MOST_SHOWN} more.</p>
  );
}

const isUnread = ({ rule }: CodeFinding): boolean => rule === 'not-understood';

export function verdictOf({ findings, textures }: CodeReport): string {
  const counts = SEVERITIES.flatMap((severity) => {
    const { length } = findings.filter((each) => each.severity === severity && !isUnread(each));
    return length > 0 ? counted(length, severity) : [];
  });
  const unread = findings.filter(isUnread).length;
  const rest =
    unread > 0
      ? ` ${unread} texture ${unread > 1 ? 'calls were' : 'call was'} not understood.`
      : '';
  if (counts.length > 0) return `${counts.join(', ')}.${rest}`;
  if (textures.length === 0) return `No texture setup was found in this code.${rest}`;
  return unread > 0
    ? `No mistake in the part that was understood.${rest}`
    : '✓ No mistake was found.';
}

/** The findings, and then what was and wasn't understood. */
export const ReportView = memo(({ report, onShow }: Props): ReactNode => {
  const rank = ({ severity }: CodeFinding) => SEVERITIES.indexOf(severity);
  const findings = report.findings
    .filter((each) => !isUnread(each))
    .sort((a, b) => rank(a) - rank(b));
  const unread = report.findings.filter(isUnread);
  const { textures, assumptions } = report;
  return (
    <>
      {findings.length > 0 && (
        <ul className="findings">
          {findings.slice(0, MOST_SHOWN).map((finding) => (
            <FindingItem key={`${finding.rule} ${finding.file}:${finding.line}`} finding={finding}>
              <PlaceButton place={finding} onShow={onShow} />
              <span>
                <b>Fix:</b> {finding.fix.label}
              </span>
            </FindingItem>
          ))}
        </ul>
      )}
      <More items={findings} />
      {unread.length > 0 && <h3>Not understood</h3>}
      {unread.slice(0, MOST_SHOWN).map((each) => (
        <p key={`${each.file}:${each.line}`}>
          <PlaceButton place={each} onShow={onShow} /> <code>{each.name}</code>:{' '}
          <CodeText text={each.why} />
        </p>
      ))}
      <More items={unread} />
      {textures.length > 0 && <h3>Understood</h3>}
      {textures.slice(0, MOST_SHOWN).map((each) => (
        <p key={JSON.stringify(each)}>
          <PlaceButton place={each} onShow={onShow} /> <b>{each.name}</b>: {each.description}
        </p>
      ))}
      <More items={textures} />
      {assumptions && <h3>What the playground will assume</h3>}
      {assumptions?.map((text, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: two textures may have one name
        <p key={index} className="muted">
          {text}
        </p>
      ))}
    </>
  );
});
