import { type DragEvent, memo, type ReactNode, useState } from 'react';
import { THUMBNAIL_SIDE } from '../../draw/thumbnail.ts';
import { isBlocked } from '../../draw/tiles.ts';
import { clamp } from '../../sampler/clamp.ts';
import { formatName } from '../../sampler/formats.ts';
import { samplerOf, selectedTexture } from '../../scene/scene.ts';
import { deleteTexture, duplicateTexture, moveTexture } from '../../scene/texture-edits.ts';
import { MAX_NAME_LENGTH, type TextureSpec } from '../../scene/texture-spec.ts';
import { edit, editTexture, getScene, look, useScene } from '../state/scene-store.ts';
import { useSummary } from '../texels/summaries.ts';
import { WarningBadge } from '../warnings/warning-badge.tsx';
import { PixelCanvas } from '../widgets/canvases.tsx';
import { Menu, MenuItem } from '../widgets/menu.tsx';

const DRAG_TYPE = 'application/x-texelscope-texture';

function Thumbnail({ texture }: { texture: TextureSpec }): ReactNode {
  const summary = useSummary(texture);
  if (!summary || isBlocked(summary)) return <span className="thumbnail" />;
  return (
    <PixelCanvas
      className="thumbnail"
      width={THUMBNAIL_SIDE}
      height={THUMBNAIL_SIDE}
      pixels={summary.thumbnail}
    />
  );
}

function NameField({ texture, onDone }: { texture: TextureSpec; onDone(): void }): ReactNode {
  return (
    <input
      aria-label="Name"
      defaultValue={texture.name}
      maxLength={MAX_NAME_LENGTH}
      // biome-ignore lint/a11y/noAutofocus: the user has just asked to rename
      autoFocus
      onFocus={({ target }) => target.select()}
      onBlur={({ target }) => {
        const name = target.value.trim();
        if (name) editTexture(texture.id, (draft) => Object.assign(draft, { name }));
        onDone();
      }}
      onKeyDown={(event) => {
        const field = event.currentTarget;
        if (event.key === 'Escape') field.value = texture.name;
        if (event.key !== 'Enter' && event.key !== 'Escape') return;
        event.preventDefault();
        field.parentElement?.querySelector('button')?.focus();
      }}
    />
  );
}

/** `scrollIntoView` would move the whole page too. */
function scrollListTo(row: HTMLElement | null): void {
  const list = row?.parentElement;
  if (!row || !list) return;
  list.scrollTop = clamp(
    list.scrollTop,
    row.offsetTop + row.offsetHeight - list.clientHeight,
    row.offsetTop,
  );
}

interface RowProps {
  texture: TextureSpec;
  index: number;
  isLast: boolean;
  isSelected: boolean;
}

const TextureRow = memo(({ texture, index, isLast, isSelected }: RowProps): ReactNode => {
  const { id, name } = texture;
  const [isRenaming, setRenaming] = useState(false);
  const moveTo = (place: number): void => edit((scene) => moveTexture(scene, id, place));
  const duplicate = (): void =>
    edit((scene) => duplicateTexture(scene, texture, samplerOf(getScene(), texture)));
  const onDrop = ({ dataTransfer }: DragEvent): void => {
    const dragged = getScene().textures.find(
      (other) => String(other.id) === dataTransfer.getData(DRAG_TYPE),
    );
    if (dragged) edit((scene) => moveTexture(scene, dragged.id, index));
  };
  return (
    <div
      className={isSelected ? 'texture-row selected' : 'texture-row'}
      ref={isSelected ? scrollListTo : undefined}
    >
      {isRenaming ? (
        <NameField texture={texture} onDone={() => setRenaming(false)} />
      ) : (
        <button
          type="button"
          className="texture-pick"
          aria-current={isSelected}
          draggable
          onClick={() => look(({ view }) => Object.assign(view, { selected: id }))}
          onDoubleClick={() => setRenaming(true)}
          onKeyDown={({ key }) => key === 'F2' && setRenaming(true)}
          onDragStart={({ dataTransfer }) => dataTransfer.setData(DRAG_TYPE, String(id))}
          onDragOver={(event) =>
            event.dataTransfer.types.includes(DRAG_TYPE) && event.preventDefault()
          }
          onDrop={onDrop}
        >
          <Thumbnail texture={texture} />
          <span className="row">
            <strong>{name}</strong>
            <WarningBadge textureId={id} />
          </span>
          <code className="muted">
            {formatName(texture)} · {texture.size.join('×')}
          </code>
        </button>
      )}
      <Menu className="quiet" label="⋯" name={`Actions for ${name}`}>
        <MenuItem onPick={() => setRenaming(true)}>Rename</MenuItem>
        <MenuItem onPick={duplicate}>Duplicate</MenuItem>
        <MenuItem disabled={index === 0} onPick={() => moveTo(index - 1)}>
          Move up
        </MenuItem>
        <MenuItem disabled={isLast} onPick={() => moveTo(index + 1)}>
          Move down
        </MenuItem>
        <MenuItem onPick={() => edit((scene) => deleteTexture(scene, id))}>Delete</MenuItem>
      </Menu>
    </div>
  );
});

export function TextureList(): ReactNode {
  const textures = useScene((scene) => scene.textures);
  const selected = useScene((scene) => selectedTexture(scene)?.id);
  return (
    <div className="texture-list">
      {textures.map((texture, index) => (
        <TextureRow
          key={texture.id}
          texture={texture}
          index={index}
          isLast={index === textures.length - 1}
          isSelected={texture.id === selected}
        />
      ))}
    </div>
  );
}
