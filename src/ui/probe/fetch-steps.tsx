import { memo, type ReactNode } from 'react';
import { footprint } from '../../draw/footprint.ts';
import type { Paint } from '../../draw/paint.ts';
import {
  levelTitle,
  readsTexels,
  resultTables,
  stepsTable,
  type Table,
  texelsTable,
} from '../../draw/walkthrough.ts';
import type { FetchExplanation, LevelSteps } from '../../sampler/explanation.ts';
import type { Reading } from '../../scene/reading.ts';
import { useTheme } from '../state/theme.ts';
import { ShapeCanvas } from '../widgets/canvases.tsx';
import './probe.css';

const FOOTPRINT_WIDTH = 270;

export function NumberTable({
  table,
  label,
  className = '',
}: {
  table: Table;
  label: string;
  className?: string;
}): ReactNode {
  const [corner, ...head] = table.head;
  return (
    <table className={`numbers ${className}`} aria-label={label}>
      <thead>
        <tr>
          {corner ? <th scope="col">{corner}</th> : <td />}
          {head.map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {table.rows.map(([name, ...cells], row) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a texel can be read twice, so names repeat
          <tr key={row}>
            <th scope="row">{name}</th>
            {head.map((column, index) => (
              <td key={column}>{cells[index]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface FetchStepsProps {
  reading: Reading;
  explanation: FetchExplanation;
  /** Colours the texels. */
  paint: Paint;
}

function Level({
  reading,
  explanation,
  paint,
  level,
}: FetchStepsProps & { level: LevelSteps }): ReactNode {
  const theme = useTheme();
  const drawing = footprint(reading, level, paint, FOOTPRINT_WIDTH, theme);
  const title = levelTitle(reading, explanation, level);
  const count = level.texels.length;
  return (
    <div className="probe-part">
      {title && <h3>{title}</h3>}
      <NumberTable label="Steps" table={stepsTable(reading, level)} />
      <ShapeCanvas
        {...drawing}
        label={count === 1 ? 'The texel that is read' : `The ${count} texels and their weights`}
      />
      <NumberTable label="Texels" table={texelsTable(reading, level)} />
    </div>
  );
}

/** One fetch, from its coordinates to its bits. */
function Steps(props: FetchStepsProps): ReactNode {
  const { reading, explanation } = props;
  const [result, models] = resultTables(reading.written, explanation);
  return (
    <>
      {readsTexels(reading, explanation) ? (
        explanation.levels.map((level) => <Level key={level.level} {...props} level={level} />)
      ) : (
        <p className="probe-part">
          This fetch reaches none of the texture's texels. The warning says why.
        </p>
      )}
      <div className="probe-part">
        <NumberTable label="Result" className="result" table={result} />
        <NumberTable label="Other models" table={models} />
        {explanation.approximate && (
          <small className="muted">
            Approximate: a float volume with both filters linear has been checked less than other
            fetches, so its last bits may differ.
          </small>
        )}
      </div>
    </>
  );
}

/** The scene changes first, and the explanation a moment later: only that needs a render. */
export const FetchSteps = memo(
  Steps,
  (a, b) => a.explanation === b.explanation && JSON.stringify(a.paint) === JSON.stringify(b.paint),
);
