import type { Probe } from '../draw/probes.ts';
import { type Blocked, isBlocked } from '../draw/tiles.ts';
import {
  levelTitle,
  readsTexels,
  resultTables,
  stepsTable,
  texelsTable,
} from '../draw/walkthrough.ts';
import type { FetchExplanation, LevelSteps } from '../sampler/explanation.ts';
import { shortText } from '../scene/number-text.ts';
import type { Reading } from '../scene/reading.ts';
import type { Scene } from '../scene/scene.ts';
import type { TextureSpec } from '../scene/texture-spec.ts';
import { fetchedTextures, type KernelRun, pixelEquation, tracedEquations } from './kernel-run.ts';
import { literal, type Paragraphs, prose, table } from './markdown.ts';
import type { Sampling } from './sampling.ts';
import { type Equation, equationOf, pinEquations, settingsOf, storedText } from './words.ts';

const LISTED_FETCHES = 16;

function described(scene: Scene, texture: TextureSpec): string {
  const settings = settingsOf(scene, texture).join('; ');
  return `**${literal(texture.name) || 'The texture'}** is ${storedText(texture)}: ${settings}.`;
}

const blockedText = ({ headline, detail }: Blocked): string => prose(`${headline}. ${detail}`);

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
        reading.call.fetch === 'tex2Dgather'
          ? 'Their stored values:'
          : 'Their stored values, with weights in 256ths:',
        table(texelsTable(reading, level)),
        weightedSum(reading, level),
      ];
    }),
    "The hardware's result, beside the Programming Guide's formula and exact interpolation:",
    table({ head: [...result.head, ...models.head.slice(1)], rows }),
  ];
}

export function workedFetch(
  scene: Scene,
  probe: Probe,
  name: string,
  sampling: Sampling,
): Paragraphs {
  const { texture, source, spot } = probe;
  const about = described(scene, texture);
  if (isBlocked(source)) return [about, blockedText(source)];
  const worked = sampling.work(texture, source.reading, spot);
  const pins = pinEquations(probe, name, sampling).map((pin) => `- ${equation(pin)}`);
  return [
    about,
    equation(equationOf(source.reading, name, worked)),
    ...steps(source.reading, worked.explanation),
    pins.length > 0 && `Other fetches:\n\n${pins.join('\n')}`,
  ];
}

export function workedPixel(scene: Scene, run: KernelRun | Blocked): Paragraphs {
  const about = fetchedTextures(scene).map((texture) => described(scene, texture));
  if (isBlocked(run)) return [...about, blockedText(run)];
  const { equations, more } = tracedEquations(scene, run, LISTED_FETCHES);
  return [
    ...about,
    `${equation(pixelEquation(scene, run))}${equations.length > 0 ? ', from these fetches:' : ''}`,
    equations.map((each, index) => `${index + 1}. ${equation(each)}`).join('\n'),
    more > 0 && `It makes ${more} more.`,
  ];
}
