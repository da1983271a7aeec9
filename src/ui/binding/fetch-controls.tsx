import type { ReactNode } from 'react';
import { FETCH_NAMES, naturalFetch } from '../../sampler/fetches.ts';
import { CHANNEL_COUNTS, formatName } from '../../sampler/formats.ts';
import { REFERENCE_TYPES, RETURN_TYPES } from '../../scene/binding.ts';
import { fetchOf, referenceTypeFor, resourceShape } from '../../scene/resource-shape.ts';
import { ChoiceField, plain, type TextureProps } from './fields.tsx';

const RETURNS = RETURN_TYPES.flatMap((type) =>
  CHANNEL_COUNTS.map((channels) => [{ type, channels }, formatName({ type, channels })] as const),
);

export function FetchControls({ texture }: TextureProps): ReactNode {
  return (
    <>
      <ChoiceField
        texture={texture}
        field="fetch"
        label="Fetch"
        choices={[[null, `auto: ${naturalFetch(resourceShape(texture))}`], ...plain(FETCH_NAMES)]}
      />
      <ChoiceField
        texture={texture}
        field="component"
        label="Gathered component"
        choices={plain([0, 1, 2, 3])}
      />
      <ChoiceField
        texture={texture}
        field="returns"
        label="Return type"
        choices={[[null, 'auto'], ...RETURNS]}
      />
      <ChoiceField
        texture={texture}
        field="referenceType"
        label="Reference type"
        choices={[[null, `auto: ${referenceTypeFor(fetchOf(texture))}`], ...plain(REFERENCE_TYPES)]}
      />
    </>
  );
}
