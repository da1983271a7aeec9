import { FONT_FAMILY, type Ink, type Shape, type TextShape } from '../../draw/shapes.ts';

type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

function paintPath(context: Context, { fill, stroke, lineWidth = 1, dash = [] }: Ink): void {
  if (fill) {
    context.fillStyle = fill;
    context.fill();
  }
  if (stroke) {
    context.strokeStyle = stroke;
    context.lineWidth = lineWidth;
    context.setLineDash(dash);
    context.stroke();
  }
}

function drawText(context: Context, shape: TextShape): void {
  context.save();
  context.translate(shape.x, shape.y);
  if (shape.upright) context.rotate(-Math.PI / 2);
  context.font = `${shape.bold ? 'bold ' : ''}${shape.size}px ${FONT_FAMILY}`;
  context.textAlign = shape.align === 'middle' ? 'center' : shape.align;
  context.textBaseline = 'middle';
  if (shape.halo) {
    context.strokeStyle = shape.halo;
    context.lineWidth = 3;
    context.setLineDash([]);
    context.strokeText(shape.text, 0, 0);
  }
  context.fillStyle = shape.fill;
  context.fillText(shape.text, 0, 0);
  context.restore();
}

export function drawShapes(context: Context, shapes: readonly Shape[]): void {
  context.lineJoin = 'round';
  for (const shape of shapes) {
    context.beginPath();
    switch (shape.kind) {
      case 'text':
        drawText(context, shape);
        continue;
      case 'clip':
        context.save();
        context.rect(shape.rect.x, shape.rect.y, shape.rect.width, shape.rect.height);
        context.clip();
        drawShapes(context, shape.shapes);
        context.restore();
        continue;
      case 'rect':
        context.rect(shape.x, shape.y, shape.width, shape.height);
        break;
      case 'circle':
        context.arc(shape.x, shape.y, shape.radius, 0, 2 * Math.PI);
        break;
      case 'lines':
        for (const line of shape.lines) {
          context.moveTo(line[0], line[1]);
          for (let at = 2; at < line.length; at += 2) context.lineTo(line[at], line[at + 1]);
        }
    }
    paintPath(context, shape);
  }
}
