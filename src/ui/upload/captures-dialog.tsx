import { type ReactNode, useState } from 'react';
import { counted, countText } from '../../sampler/count-text.ts';
import { addTexture } from '../../scene/texture-edits.ts';
import { LongTable } from '../probe-list/long-table.tsx';
import { notify } from '../state/notices.ts';
import { setPage } from '../state/page-store.ts';
import { edit } from '../state/scene-store.ts';
import { storeBlock } from '../texels/texels.ts';
import { Dialog } from '../widgets/dialog.tsx';
import { Checkbox } from '../widgets/toggles.tsx';
import type { CaptureSummary } from './captures.ts';
import { runLoad } from './decoding.ts';
import { type NamedBlob, setUploads } from './upload-store.ts';

const close = (): void => setUploads({ captures: null });

function open({ blob }: NamedBlob, { index, name }: CaptureSummary): Promise<void> {
  close();
  return runLoad({
    label: name,
    decode: (decoder) => decoder.openCapture(blob, index),
    async use({ sketch, block, table, argumentCount, hasOwnLevels }) {
      const probeList = table.data.length
        ? { table: await storeBlock(table, name), argumentCount, valuesAreBits: true }
        : undefined;
      const source = await storeBlock(block, name);
      edit((scene) => addTexture(scene, { ...sketch, source, probeList }));
      setPage({ detailsTab: 'probes' });
      if (hasOwnLevels) {
        notify(
          "The playground generates mip levels from level 0, and this capture has others, so its GPU's values were left out.",
        );
      }
    },
  });
}

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

export default function CapturesDialog({
  file,
  summaries,
}: {
  file: NamedBlob;
  summaries: CaptureSummary[];
}): ReactNode {
  const [onlyDiffering, setOnlyDiffering] = useState(false);
  const compared = summaries.filter(({ differing }) => differing !== null);
  const differing = sum(compared.map((summary) => summary.differing ?? 0));
  const shown = onlyDiffering ? summaries.filter((summary) => summary.differing) : summaries;
  return (
    <Dialog title={`Captures in ${file.name}`} onClose={close} className="captures-dialog">
      <div className="row spread wrap">
        <strong>
          {countText(differing)} of {countText(sum(compared.map(({ fetches }) => fetches)))} fetches
          differ, in {counted(summaries.length, 'capture')}
        </strong>
        {differing > 0 && (
          <Checkbox checked={onlyDiffering} onChange={setOnlyDiffering}>
            Only those that differ
          </Checkbox>
        )}
      </div>
      <p className="muted">
        Pick one to open it as a texture, with its fetches as a list of probes.
      </p>
      <LongTable
        label="Captures"
        headings={['Name', 'Differ', 'Fetches', 'Texture']}
        rowCount={shown.length}
        rowAt={(row) => {
          const { name, about, fetches, differing: count, approximate } = shown[row];
          const verdict = count === null ? 'no values' : countText(count);
          return {
            cells: [
              name,
              verdict + (approximate ? ' (approximate)' : ''),
              countText(fetches),
              about,
            ],
            isMarked: !!count,
          };
        }}
        onPick={(row) => open(file, shown[row])}
      />
    </Dialog>
  );
}
