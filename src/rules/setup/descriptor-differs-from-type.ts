import { isMemory } from '../../scene/binding-fields.ts';
import { type ChannelDesc, descName, formatOf, isSameDesc } from '../../scene/channel-desc.ts';
import { descriptorsDiffer, widensHalves } from '../derived-facts.ts';
import type { SetupFacts } from '../facts.ts';
import { bindFails, callFails } from '../failures.ts';
import { memoryEffect } from '../memory-facts.ts';
import { referenceExample } from '../reference-example.ts';
import type { Effect, Rule } from '../rule.ts';

export const descriptorDiffersFromType: Rule = {
  id: 'descriptor-differs-from-type',
  title: 'A channel descriptor that differs from the declared type',
  summary:
    "A reference's bind fails if its type, or the descriptor that it is given, differs from the array's. An object trusts the descriptor, and reads the bytes that way.",
  evidence: 'measured',
  symptoms: { cudaErrorInvalidValue: 8, garbage: 7, zeros: 4 },
  example: referenceExample({ channelDesc: { bits: [32, 0, 0, 0], kind: 'unsigned' } }),
  check(facts) {
    const { api, declared, channelDesc, bindDesc } = facts;
    if (!api || !channelDesc || !formatOf(channelDesc)) return;
    const bindDiffers = bindDesc !== undefined && !isSameDesc(bindDesc, channelDesc);
    const other = descriptorsDiffer(facts) ? declared : bindDiffers && bindDesc;
    if (!other) return;
    const [stored, meant] = [descName(channelDesc), descName(other)];
    const { effect, sequel } = consequence(facts, other, channelDesc);
    return {
      severity: 'error',
      topic: other === declared ? 'channelDesc' : 'bindDesc',
      headline: `${meant} texels are described as ${stored}`,
      why: `${other === declared ? 'The declared type' : "The bind's descriptor"} is \`${meant}\`, and the storage's descriptor is \`${stored}\`.${sequel}`,
      effect,
      fix: { label: `use ${meant} for both`, binding: { channelDesc: null } },
    };
  },
};

function consequence(
  facts: SetupFacts,
  meant: ChannelDesc,
  stored: ChannelDesc,
): { effect?: Effect; sequel: string } {
  const { api, storage, size } = facts;
  const [from, to] = [meant, stored].map(
    ({ bits }) => bits.reduce((sum, length) => sum + length) / 8,
  );
  if (storage === 'array' && size && size.length < 3 && to < from) {
    const sequel = ` Rows of ${from}-byte texels don't fit in an array of ${to}-byte ones.`;
    return { effect: callFails('copy', 'cudaMemcpy2DToArray', 'cudaErrorInvalidValue'), sequel };
  }
  if (facts.dataIsDeclared && (storage === 'layered' || size?.length === 3) && to > from) {
    const sequel = ` Rows of ${from}-byte texels are too short for a copy of ${to}-byte ones.`;
    return { effect: callFails('copy', 'cudaMemcpy3D', 'cudaErrorInvalidValue'), sequel };
  }
  if (api === 'reference' && !widensHalves(facts)) {
    const sequel = ' If the error goes unchecked, every fetch is 0.';
    return { effect: bindFails(facts, 'cudaErrorInvalidValue'), sequel };
  }
  const reread = " The texture unit reads the data's bytes as the descriptor says.";
  if (isMemory(storage)) {
    const { effect, sequel } = memoryEffect(facts);
    return { effect, sequel: reread + sequel };
  }
  if (from === to) return { sequel: reread };
  const sequel = ` Texels of ${from} bytes don't fill an array of ${to}-byte ones evenly, so what it holds depends on the copy.`;
  return { effect: { kind: 'undefined' }, sequel };
}
