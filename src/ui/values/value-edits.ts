import { repairBinding } from '../../scene/binding-fields.ts';
import { type Edit, MAX_EDITS } from '../../scene/data-source.ts';
import type { Patch } from '../../scene/overwrite.ts';
import type { TexelRecipe, TextureSpec } from '../../scene/texture-spec.ts';
import type { Position } from '../../scene/view-spec.ts';
import { editTexture } from '../state/scene-store.ts';
import { recipeOf, savedSource, texels } from '../texels/texels.ts';

const TYPED = 'Typed values';

/** Stores the patched texels as a block of their own. `base` is what the patch is laid over. */
async function applyPatch(
  texture: TextureSpec,
  patch: Patch,
  base = recipeOf(texture),
): Promise<void> {
  const old = base.source.kind === 'block' ? base.source : null;
  const source = savedSource(await texels.overwrite(base, patch, old?.label ?? TYPED));
  editTexture(texture.id, (draft) => {
    const hasNewAxes = source.size.length !== draft.size.length;
    Object.assign(draft, {
      source: { ...source, spacing: old?.spacing ?? null },
      size: source.size,
      type: base.type,
      channels: base.channels,
      edits: [],
    });
    if (hasNewAxes) draft.binding = repairBinding(draft);
  });
}

export async function typeValue(
  texture: TextureSpec,
  origin: Position,
  channel: number,
  value: number,
): Promise<void> {
  const place = String([...origin, channel]);
  const others = texture.edits.filter((other) => String(other.slice(0, 4)) !== place);
  if (others.length >= MAX_EDITS) {
    await applyPatch(texture, {
      origin,
      channel,
      size: [1],
      channels: 1,
      values: Float64Array.of(value),
    });
    return;
  }
  const typed: Edit = [...origin, channel, Object.is(value, -0) ? '-0' : String(value)];
  editTexture(texture.id, (draft) => Object.assign(draft, { edits: [...others, typed] }));
}

async function readPaste(
  text: string,
  texture: TextureSpec,
): Promise<Pick<Patch, 'size' | 'channels' | 'values'>> {
  const { readNumberGrid } = await import('../../files/grid.ts');
  const { size, channels, values } = readNumberGrid(text);
  // A column of numbers suits a 1D texture as well as a row does.
  const isColumn = texture.size.length === 1 && size.length === 2 && size[0] === 1;
  return { size: isColumn ? [size[1]] : size, channels, values };
}

/** As in a spreadsheet: from this cell on, growing the texture if it must. */
export async function pasteAt(
  texture: TextureSpec,
  origin: Position,
  channel: number,
  text: string,
): Promise<void> {
  const grid = await readPaste(text, texture);
  await applyPatch(texture, { ...grid, origin, channel: grid.channels > 1 ? 0 : channel });
}

/** The texture becomes exactly this grid, in its own texel type. */
export async function replaceWith(texture: TextureSpec, text: string): Promise<void> {
  const grid = await readPaste(text, texture);
  const channels = grid.channels > 2 ? 4 : (grid.channels as 1 | 2);
  const blank: TexelRecipe = {
    type: texture.type,
    channels,
    size: [1],
    source: { kind: 'pattern', pattern: 'zeros' },
    edits: [],
  };
  await applyPatch(texture, { ...grid, origin: [0, 0, 0], channel: 0 }, blank);
}
