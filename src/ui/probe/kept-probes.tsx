import type { ReactNode } from 'react';
import { argumentText, callText, resultTexts } from '../../draw/walkthrough.ts';
import { callArguments, probeOf, writtenArguments } from '../../scene/positions.ts';
import type { Reading } from '../../scene/reading.ts';
import { recipeKey } from '../../scene/texels.ts';
import type { TextureSpec } from '../../scene/texture-spec.ts';
import { MAX_PINS } from '../../scene/view-spec.ts';
import { editTexture } from '../state/scene-store.ts';
import { texels, textureRef } from '../texels/texels.ts';
import { pinProbe } from '../views/view-actions.ts';
import { copyText } from '../widgets/hand-over.ts';
import { useKeyed } from '../widgets/use-keyed.ts';
import { type Task, useNewest } from '../widgets/use-newest.ts';
import type { Explained } from './use-probes.ts';

interface KeptProbesProps {
  texture: TextureSpec;
  reading: Reading;
  /** The texture's name in code. */
  name: string;
  own: Explained | undefined;
}

export function KeptProbes({ texture, reading, name, own }: KeptProbesProps): ReactNode {
  const { written } = reading;
  const { pins, lod } = texture.view;
  const calls = pins.map((position) => writtenArguments(written, position, lod));
  const task = useKeyed(
    JSON.stringify([recipeKey(texture), reading, calls]),
    (): Task<string[]> => async (publish) => {
      const ref = textureRef(texture, reading);
      const explanations = await Promise.all(
        calls.map((args) => texels.explain(ref, callArguments(reading, args))),
      );
      publish(explanations.map(({ words }) => resultTexts(written, words.hardware).join(', ')));
    },
  );
  const results = useNewest(task);
  const copy = ({ reading: { written: fetch }, args, explanation }: Explained) =>
    copyText(
      `${callText(fetch, name, args)} = ${resultTexts(fetch, explanation.words.hardware).join(', ')}`,
      'The fetch',
    );
  return (
    <div className="probe-part">
      <div className="row wrap">
        <button type="button" disabled={!own} onClick={() => own && copy(own)}>
          Copy result
        </button>
        <button
          type="button"
          disabled={pins.length >= MAX_PINS}
          onClick={() => editTexture(texture.id, ({ view }) => view.pins.push(probeOf(texture)))}
        >
          Keep this probe
        </button>
      </div>
      {calls.map((args, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a kept probe is known by its number
        <div key={index} className="row spread">
          <button
            type="button"
            className="quiet kept-probe"
            onClick={() => pinProbe(texture.id, { position: pins[index], lod })}
          >
            <code>
              {index + 1}: (
              {args.map((value, axis) => argumentText(written, axis, value)).join(', ')}) ={' '}
              {results?.[index]}
            </code>
          </button>
          <button
            type="button"
            className="quiet"
            aria-label={`Remove kept probe ${index + 1}`}
            onClick={() => editTexture(texture.id, ({ view }) => view.pins.splice(index, 1))}
          >
            ✕
          </button>
        </div>
      ))}
    </div>
  );
}
