import { strToU8, zipSync } from 'fflate';
import { InputError } from '../../../sampler/input-error.ts';
import type { Api } from '../../../scene/binding.ts';
import type { Scene } from '../../../scene/scene.ts';
import type { TexelsOf } from '../../texels-of.ts';
import { codeFiles } from '../files.ts';
import { definition, fileText, type Lines, paragraphs } from '../lines.ts';
import { inOneFile, type Plan, plansOf } from '../plan.ts';
import { halfInclude } from '../prelude.ts';
import { type Check, checkOf } from './check.ts';
import harness from './harness.cu?raw';
import type { DataFile } from './texel-data.ts';
import { verdictOf } from './verdict.ts';

export const PROGRAM_NAME = 'texelscope.cu';

export interface Program {
  source: string;
  /** Texels that are too large to be in the source. */
  dataFiles: DataFile[];
}

const CHECK = String.raw`struct Failure {
  const char* call;
  cudaError_t status;
};

#define CHECK(call) \
  do { \
    cudaError_t status_ = (call); \
    if (status_ != cudaSuccess) throw Failure{#call, status_}; \
  } while (0)`;

const NEEDS_CUDA_11 = [
  '#if CUDART_VERSION >= 12000',
  '#error "Texture references need CUDA 11. For this toolkit, export the port to texture objects."',
  '#endif',
];

function introduction(
  plans: readonly Plan[],
  dataFiles: readonly DataFile[],
  hasKernel: boolean,
): Lines {
  return [
    "// Made by Texelscope: it compares this GPU's texture fetches with the playground's, bit for bit.",
    '//',
    `//   nvcc ${PROGRAM_NAME}`,
    "//   ./a.out                       prints each value beside the playground's",
    '//   ./a.out --capture gpu.jsonl   also writes a file for the page, or for texelscope replay',
    '//',
    '// Exit status: 0 if all agree, 1 if any differs, 2 if some texture gave no values.',
    dataFiles.map(({ name }) => `// It reads ${name} from the current folder.`),
    hasKernel && "// It checks the textures' fetches, and doesn't run the scene's kernel.",
    plans.flatMap(({ stem, differences }) =>
      differences.map((difference) => `// ${stem} differs from the scene: ${difference}.`),
    ),
  ];
}

/** A program that runs the scene's setup on a GPU. With `api`, it runs the port to that API. */
export async function provingProgram(
  scene: Scene,
  texelsOf: TexelsOf,
  api?: Api,
): Promise<Program> {
  if (scene.textures.length === 0) throw new InputError('The scene has no texture to export.');
  const judged = plansOf(scene, api).map((plan) => ({ plan, verdict: verdictOf(plan) }));
  // A reference that stays bound after its failure would fail every later launch too.
  judged.sort(
    (a, b) => Number(a.verdict.kind !== 'compare') - Number(b.verdict.kind !== 'compare'),
  );
  const checks: Check[] = [];
  for (const { plan, verdict } of judged) checks.push(await checkOf(plan, verdict, texelsOf));
  const plans = judged.flatMap(({ plan, verdict }) =>
    verdict.kind === 'skip' && !verdict.compiles ? [] : inOneFile(plan),
  );
  const setups = codeFiles(plans).map(fileText).join('').trimEnd();
  const dataFiles = checks.flatMap(({ file }) => file ?? []);
  const lines = paragraphs(
    introduction(plans, dataFiles, scene.kernel.source !== null),
    [
      ['cmath', 'cstdint', 'cstdio', 'cstdlib', 'cstring', 'string', 'vector'].map(
        (name) => `#include <${name}>`,
      ),
      halfInclude(setups),
      '#include <cuda_runtime.h>',
    ],
    plans.some(({ binding }) => binding.api !== 'object') && NEEDS_CUDA_11,
    CHECK,
    setups,
    '// The rest runs the code above, and compares.',
    harness.trimEnd(),
    'namespace proof {',
    ...checks.map(({ data }) => data),
    definition(
      'void checkAll',
      [],
      checks.map(({ statement }) => statement),
    ),
    '}  // namespace proof',
    definition(
      'int main',
      ['int argc', 'char** argv'],
      ['proof::start(argc, argv);', 'proof::checkAll();', 'return proof::finish();'],
    ),
  );
  return { source: `${lines.join('\n')}\n`, dataFiles };
}

export function programZip({ source, dataFiles }: Program): Uint8Array<ArrayBuffer> {
  const stored = dataFiles.map(({ name, bytes }) => [name, [bytes, { level: 0 }]]);
  return zipSync({ [PROGRAM_NAME]: strToU8(source), ...Object.fromEntries(stored) });
}
