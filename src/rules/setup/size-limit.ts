import { exceededLimit, limitKind } from '../../sampler/limits.ts';
import { storageName } from '../derived-facts.ts';
import { storageFails } from '../failures.ts';
import { limitsOf } from '../gpu-limits.ts';
import { bytesPerTexel, widthExceedsRow } from '../memory-facts.ts';
import type { Rule } from '../rule.ts';

export const sizeLimit: Rule = {
  id: 'size-limit',
  title: "A size past the GPU's limit, or of 0",
  summary:
    'Each kind of storage has a limit on each axis, however little memory it takes. An H100 was measured; the limits of older GPUs are from the docs.',
  evidence: 'measured',
  symptoms: { cudaErrorInvalidValue: 5 },
  example: { size: [200000] },
  check(facts) {
    const { storage, arch, sizeInBytes } = facts;
    const bytes = bytesPerTexel(facts);
    const told =
      storage === 'linear' && sizeInBytes && bytes ? [Math.floor(sizeInBytes / bytes)] : facts.size;
    if (!storage || !told) return;
    const effect = storageFails(facts, 'cudaErrorInvalidValue');
    if (told[0] === 0 && storage !== 'linear') {
      const fix = { label: 'set the size before it is used' };
      const why = 'The storage is given a width of 0 texels.';
      return { severity: 'error', topic: 'size', headline: 'the width is 0', why, effect, fix };
    }
    const lengths = told.map((length) => length ?? 1);
    const isLayered = storage === 'layered';
    const size = isLayered ? lengths.slice(0, -1) : lengths;
    const shape = { resource: storage, size, layers: isLayered ? lengths[size.length] : 1 };
    const limits = limitsOf(arch);
    const limit = size.length > 0 && exceededLimit(shape, limits);
    if (!limit) return;
    const cropped = lengths.map((length, axis) =>
      Math.min(length, limits[limitKind(shape)][0][axis]),
    );
    // A size that is only what CUDA is told, and not the data's, is mended where it is told.
    const isOverstated =
      widthExceedsRow(facts) || (sizeInBytes ?? 0) > (facts.dataBytes ?? Infinity);
    return {
      severity: 'error',
      topic: 'size',
      headline: `too large for ${storageName(facts)}`,
      why: `The size is ${told.map((length) => length ?? '?').join(' × ')}, and the limit${arch ? ` on sm_${arch}` : ''} is ${limit}.`,
      effect,
      evidence: (arch ?? 90) === 90 ? 'measured' : 'docs',
      fix: isOverstated
        ? { label: "give the data's own size", binding: { width: null, sizeInBytes: null } }
        : { label: `cut it to ${cropped.join(' × ')}`, texture: { size: cropped } },
      otherFix: exceededLimit(shape)
        ? undefined
        : { label: 'run it on an H100', platform: { arch: 'sm_90' } },
    };
  },
};
