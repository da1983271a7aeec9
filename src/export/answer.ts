import { produce } from 'immer';
import { type Probe, placeProbes } from '../draw/probes.ts';
import { isBlocked } from '../draw/tiles.ts';
import {
  levelTitle,
  readsTexels,
  resultTables,
  stepsTable,
  texelsTable,
} from '../draw/walkthrough.ts';
import { reportOf } from '../rules/failures.ts';
import { findingsOf, type SceneFinding } from '../rules/findings.ts';
import { applyFix } from '../rules/fixes.ts';
import { SEVERITIES } from '../rules/rule.ts';
import type { FetchExplanation, LevelSteps } from '../sampler/explanation.ts';
import { identifiers } from '../scene/identifiers.ts';
import { linkTo } from '../scene/link.ts';
import { linkProblem } from '../scene/link-problem.ts';
import { shortText } from '../scene/number-text.ts';
import type { Reading } from '../scene/reading.ts';
import { type Scene, textureById } from '../scene/scene.ts';
import type { TextureSpec } from '../scene/texture-spec.ts';
import { changesIn } from './cuda/changes.ts';
import { fileText } from './cuda/lines.ts';
import { listingOf } from './cuda/listing.ts';
import { fenced, link, literal, prose, table } from './markdown.ts';
import { type Sampling, samplingOf } from './sampling.ts';
import type { TexelsOf } from './texels-of.ts';
import { type Equation, equationOf, pinEquations, settingsOf, storedText } from './words.ts';

type Paragraphs = (string | false)[];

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

const equation = ({ call, result }: Equation): string => `\`${call}\` = **${result}**`;

/** The blend of the first channel's stored values, written out. */
function weightedSum({ setup, call }: Reading, { texels }: LevelSteps): string | false {
  const used = texels.filter(({ weight }) => weight > 0);
  if (used.length < 2 || call.fetch === 'tex2Dgather') return false;
  const terms = used.map(({ weight, values }) => `${weight} × ${shortText(values[0], 7)}`);
  const sum = used.reduce((total, { weight, values }) => total + weight * values[0], 0);
  const subject = setup.channels > 1 ? 'Channel x blends to' : 'They blend to';
  const scale = setup.readMode === 'normalizedFloat' ? ', which the read then normalizes' : '';
  return `${subject} (${terms.join(' + ')}) / 256 ≈ ${shortText(sum / 256, 6)}${scale}.`;
}

function steps(reading: Reading, explanation: FetchExplanation): Paragraphs {
  if (!readsTexels(reading, explanation)) return ["It reaches none of the texture's texels."];
  const [result, models] = resultTables(reading.written, explanation);
  const rows = result.rows.map((row, at) => [...row, ...models.rows[at].slice(1)]);
  return [
    ...explanation.levels.flatMap((level) => {
      const title = levelTitle(reading, explanation, level);
      return [
        title !== null && `*${title}*`,
        'From the coordinates to texels:',
        table(stepsTable(reading, level)),
        reading.call.fetch === 'tex2Dgather' ? 'Their stored values:' : 'Their stored values, with weights in 256ths:',
        table(texelsTable(reading, level)),
        weightedSum(reading, level),
      ];
    }),
    "The hardware's result, beside the Programming Guide's formula and exact interpolation:",
    table({ head: [...result.head, ...models.head.slice(1)], rows }),
  ];
}

function workedFetch(scene: Scene, probe: Probe, name: string, sampling: Sampling): Paragraphs {
  const { texture, source, spot } = probe;
  const settings = settingsOf(scene, texture).join('; ');
  const about = `**${literal(texture.name) || name}** is ${storedText(texture)}: ${settings}.`;
  if (isBlocked(source)) return [about, prose(`${source.headline}. ${source.detail}`)];
  const worked = sampling.work(texture, source.reading, spot);
  const pins = pinEquations(probe, name, sampling).map((pin) => `- ${equation(pin)}`);
  return [
    about,
    equation(equationOf(source.reading, name, worked)),
    ...steps(source.reading, worked.explanation),
    pins.length > 0 && `Other fetches:\n\n${pins.join('\n')}`,
  ];
}

function setupCode(scene: Scene, probes: readonly Probe[]): Paragraphs {
  const textures = [...new Set([...probes.map(({ texture }) => texture), ...scene.textures])];
  const { files } = listingOf(scene, undefined, textures);
  return files.flatMap((file) => [
    files.length > 1 && `\`${file.name}\`:`,
    fenced('cpp', fileText(file)),
  ]);
}

/** Markdown for a forum: the warnings, the probe's arithmetic, the code, and a link. */
export async function answerOf(scene: Scene, texelsOf: TexelsOf, baseUrl: string): Promise<string> {
  const sampling = await samplingOf(scene, texelsOf);
  const probes = placeProbes(scene, sampling.sourceOf, null);
  const names = identifiers(scene);
  const nameOf = (id: number): string => names.get(id) as string;
  const findings = findingsOf(scene).sort(
    (a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity),
  );
  const problem = linkProblem(scene);
  const parts: Paragraphs = [
    findings.length > 0 && '### Warnings',
    ...findings.flatMap((finding) => warning(scene, finding, nameOf(finding.textureId))),
    '### What the fetch returns',
    ...probes.flatMap((probe) => workedFetch(scene, probe, nameOf(probe.texture.id), sampling)),
    '### The setup',
    findings.some(({ severity }) => severity !== 'note') && 'This is the code before any fix.',
    ...setupCode(scene, probes),
    problem === null
      ? link('Open this scene in Texelscope', linkTo(scene, baseUrl))
      : `${literal(problem)} Its scene file opens in ${link('Texelscope', baseUrl)}.`,
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}
