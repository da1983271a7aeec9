import { expect, test } from 'vitest';
import { RULES } from '../../src/rules/all-rules.ts';
import { CODE_RULES } from '../../src/rules/code/all-rules.ts';
import { reportOf } from '../../src/rules/failures.ts';
import { findingsOf } from '../../src/rules/findings.ts';
import { EVIDENCE_TEXT } from '../../src/rules/rule.ts';
import { exampleScene } from '../../src/rules/show-finding.ts';

const INTRODUCTION = `# Warnings

An **error** fails or returns wrong values, a **warning** is probably not what was meant, and a **note** may well be deliberate. What is unknown about a setup raises at most a note. [Binding controls](binding.md) explains how to make each mistake in the page.

This page is generated from the rules in \`src/rules/\`: after changing one, run \`npx vitest run test/rules/reference-page -u\`.

These raise nothing, because they work: several references in one declaration; binding twice; leaving out the size of a bind; the low-level calls; setting a reference's modes after its bind; border on axis 1 of a 1D reference; and the wrap mode that a zeroed descriptor leaves.`;

/** Outside code, `<` would start an HTML tag. */
const escaped = (text) => text.replace(/`[^`]*`|</g, (match) => (match === '<' ? '\\<' : match));

const heading = ({ id, title, summary, evidence }) =>
  `### ${title}\n\n\`${id}\`, ${EVIDENCE_TEXT[evidence]}. ${escaped(summary)}`;

function setupEntry(rule) {
  const [finding] = findingsOf(exampleScene(rule));
  const fixes = [finding.fix, finding.otherFix].filter(Boolean).map(({ label }) => label);
  return `${heading(rule)}

${escaped(`- Example (${finding.severity}): ${finding.why} ${reportOf(finding)}`.trim())}
- Fix: ${escaped(fixes.join('; or '))}.`;
}

function codeEntry(rule) {
  const lines = rule.example.split('\n');
  const mended = rule.example.replace(rule.mend[0], () => rule.mend[1]).split('\n');
  const first = lines.findIndex((line, index) => line !== mended[index]);
  const differsFromEnd = (_, back) => lines.at(-1 - back) !== mended.at(-1 - back);
  const kept = Math.min(
    lines.findIndex(differsFromEnd),
    lines.length - first,
    mended.length - first,
  );
  const marked = (sign, part) => part.map((line) => `${sign} ${line}`.trimEnd());
  const diff = [
    marked(' ', lines.slice(0, first)),
    marked('-', lines.slice(first, lines.length - kept)),
    marked('+', mended.slice(first, mended.length - kept)),
    marked(' ', lines.slice(lines.length - kept)),
  ];
  return `${heading(rule)}\n\n\`\`\`diff\n${diff.flat().join('\n')}\n\`\`\``;
}

test('the reference page is in step with the rules', async () => {
  const parts = [
    INTRODUCTION,
    '## Found in the controls and in code',
    ...RULES.map(setupEntry),
    '## Found only in code',
    ...CODE_RULES.map(codeEntry),
  ];
  await expect(`${parts.join('\n\n')}\n`).toMatchFileSnapshot('../../docs/warnings.md');
});
