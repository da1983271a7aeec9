import { CUDA_ERRORS, type CudaErrorName } from '../../sampler/cuda-error.ts';
import type { Symptom } from '../rule.ts';

/** Lower-case words with one space between: `cudaErrorInvalidValue` is "cuda error invalid value". */
export function plainWords(text: string): string {
  return text
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/['‘’]/g, '')
    .replace(/(?<!\d)\.|\.(?!\d)|[^a-z\d.]/g, ' ')
    .replace(/ +/g, ' ')
    .trim();
}

const words = (source: string): RegExp => new RegExp(`\\b(?:${source})(?![\\w.])`);
const ZERO = '(?:zeroe?s?|0s?|0\\.0+f?|black|nothing|empty|blank)';
const FEW = '(?: \\S+){0,4}';

/** What compilers and the runtime print, besides an error's own name, text and code. */
const MESSAGES: Partial<Record<Symptom, RegExp>> = {
  notATemplate: words(
    `texture is not a template|no template named texture|cuda (?:un)?bind texture${FEW} (?:is undefined|was not declared)|texture reference is undefined|cuda 1[23](?:\\.\\d)?${FEW} (?:compile|build|removed)`,
  ),
  notAType: words(
    `texture does not name a type|unknown type name texture|texture was not declared|c2143`,
  ),
  noMatchingFetch: words(`no (?:instance of overloaded|matching) function${FEW} tex[123]d\\w*`),
  externWarning: words('20044|treated as a static definition|extern'),
  noKernelImage: words(
    'no kernel image|no binary for gpu|invalid device function|(?:error|code) 209',
  ),
  cudaErrorInvalidFilterSetting: words('linear filtering not supported'),
  cudaErrorInvalidNormSetting: words('read as normalized float'),
  cudaErrorIllegalAddress: words('illegal (?:memory|address)|unspecified launch failure'),
  cudaErrorInvalidResourceHandle: words('invalid handle'),
};

/** How people describe a wrong result. */
const COMPLAINTS: Partial<Record<Symptom, RegExp>> = {
  crash: words('seg(?:mentation )?fault\\w*|sigsegv|crash\\w*|core dumped|access violation'),
  zeros: words(
    `zeroe?s?|0s|black|blank|(?:all|only|always|just|is|are|get\\w*|return\\w*|read\\w*|give\\w*) ${ZERO}`,
  ),
  someZeros: words(
    `(?:some|part|partly|tail|rest|end|last|after|half|quarter|alpha|channels?)${FEW} ${ZERO}|${ZERO} (?:after|past|beyond|from)|only the first|cut off|truncated|missing`,
  ),
  halved: words(
    'halved|half (?:of )?(?:the |its |their |what )?(?:values?|expected|i expect|as)|(?:values?|results?) (?:is|are) half|too dark|darker|factor of (?:2|two)|divided by (?:2|two)',
  ),
  garbage: words(
    'garbage|junk|nonsense|gibberish|noise|nan|denormal\\w*|(?:tiny|huge|strange|weird|wrong|random|incorrect) (?:\\w+ )?(?:values?|numbers?|results?|data|output)|[\\d.]+e 4[2-5]',
  ),
  halfTexel: words(`half (?:an? |of an? )?(?:pixel|texel|voxel)|0\\.5f?|blurr?\\w*|averag\\w+`),
  shifted: words('shift\\w*|offset|off by|displaced|moved'),
  sheared: words('shear\\w*|skew\\w*|slant\\w*|diagonal\\w*|strip(?:e|es|ed)|scrambled|distorted'),
  edges: words(
    'edges?|borders?|boundar(?:y|ies)|seams?|out of (?:range|bounds)|wrap\\w*|mirror\\w*|repeat\\w*|til(?:e|ing)',
  ),
  noFiltering: words(
    `(?:no|not|isnt|doesnt|wont|without)${FEW} (?:interpolat|filter)\\w*|(?:interpolat|filter)\\w*${FEW} (?:not|doesnt|isnt|ignored|no effect)|blocky|pixelated|nearest`,
  ),
  modeIgnored: words(
    'ignored|no effect|(?:doesnt|does not|not) (?:work|chang|wrap|clamp)\\w*|address mode',
  ),
  mipLevels: words('mip\\w*|lod|level 0'),
  differsFromCpu: words(
    'cpu|host code|numpy|scipy|opencv|matlab|precision|accura\\w+|inaccura\\w+|rounding|mismatch|steps|stair\\w*|(?:doesnt|does not|dont) match|differ\\w*',
  ),
  flaky: words(
    'sometimes|randomly|intermittent\\w*|flaky|race|nondeterministic|(?:each|every|between) runs?|debug build|release build',
  ),
};

function isNamed(text: string, name: CudaErrorName): boolean {
  const { code, text: message } = CUDA_ERRORS[name];
  // "invalid texture" alone would also match the name of a longer error.
  const short = `${plainWords(name).replace('cuda error ', '')}(?! binding)`;
  return words(
    `${short}|${plainWords(message)}|^${code}$|(?:code|status|(?:cuda|runtime|api|^) ?error) ${code}`,
  ).test(text);
}

const matching = (patterns: Partial<Record<Symptom, RegExp>>, text: string): Symptom[] =>
  Object.entries(patterns).flatMap(([symptom, pattern]) =>
    pattern.test(text) ? [symptom as Symptom] : [],
  );

/** The symptoms in plain words. A message outweighs the chance words of the output around it. */
export function recognize(text: string): Symptom[] {
  const errors = (Object.keys(CUDA_ERRORS) as CudaErrorName[]).filter((name) =>
    isNamed(text, name),
  );
  const messages = [...new Set([...errors, ...matching(MESSAGES, text)])];
  if (messages.length) return messages;
  const complaints = matching(COMPLAINTS, text);
  return complaints.includes('someZeros')
    ? complaints.filter((each) => each !== 'zeros')
    : complaints;
}
