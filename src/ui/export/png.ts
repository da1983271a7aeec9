import type { Figure } from '../../export/figure/card.ts';
import { drawShapes } from '../widgets/draw-shapes.ts';

/** Sharp on a dense screen, where a forum shows it at the figure's own width. */
const SCALE = 2;

export async function pngOf({ width, height, layers }: Figure): Promise<Blob> {
  const canvas = new OffscreenCanvas(width * SCALE, height * SCALE);
  const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  context.imageSmoothingEnabled = false;
  for (const { x, y, bitmaps, shapes } of layers) {
    context.setTransform(SCALE, 0, 0, SCALE, x * SCALE, y * SCALE);
    for (const { rect, pixels, ...size } of bitmaps) {
      const image = await createImageBitmap(new ImageData(pixels, size.width, size.height));
      context.drawImage(image, rect.x, rect.y, rect.width, rect.height);
      image.close();
    }
    drawShapes(context, shapes);
  }
  return canvas.convertToBlob();
}
