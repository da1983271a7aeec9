import {
  type ComponentProps,
  type CSSProperties,
  type ReactNode,
  useLayoutEffect,
  useMemo,
  useRef,
} from 'react';
import type { Shape } from '../../draw/shapes.ts';
import { drawShapes } from './draw-shapes.ts';
import { useKeyed } from './use-keyed.ts';
import { usePixelRatio, zoomOf } from './use-media.ts';

/** Keeps 2D drawing off the GPU, whose queue may be full of slow fetches. */
const contextOf = (canvas: HTMLCanvasElement | null): CanvasRenderingContext2D | null | undefined =>
  canvas?.getContext('2d', { willReadFrequently: true });

interface CanvasProps {
  width: number;
  height: number;
  className?: string;
  /** Without one, the canvas is hidden from screen readers. */
  label?: string;
}

const described = (label?: string): ComponentProps<'canvas'> =>
  label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true };

export function ShapeCanvas({
  width,
  height,
  shapes,
  className,
  label,
}: CanvasProps & { shapes: readonly Shape[] }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const ratio = usePixelRatio();
  // Drawing the same shapes again would cost the browser a frame.
  const drawn = useKeyed(
    useMemo(() => JSON.stringify(shapes), [shapes]),
    () => shapes,
  );
  // Asking for the zoom makes the browser work out styles, so it is asked only on a resize.
  useLayoutEffect(() => {
    const context = contextOf(canvas.current);
    if (!context) return;
    const scale = ratio * zoomOf(context.canvas);
    Object.assign(context.canvas, {
      width: Math.round(width * scale),
      height: Math.round(height * scale),
    });
    context.scale(scale, scale);
  }, [width, height, ratio]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new ratio has wiped the canvas
  useLayoutEffect(() => {
    const context = contextOf(canvas.current);
    if (!context) return;
    context.clearRect(0, 0, width + 1, height + 1);
    drawShapes(context, drawn);
  }, [drawn, width, height, ratio]);
  return (
    <canvas ref={canvas} className={className} style={{ width, height }} {...described(label)} />
  );
}

interface PixelProps extends CanvasProps {
  pixels: Uint8ClampedArray<ArrayBuffer>;
  style?: CSSProperties;
}

/** RGBA pixels, stretched without smoothing. */
export function PixelCanvas({
  width,
  height,
  pixels,
  className = '',
  style,
  label,
}: PixelProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    contextOf(canvas.current)?.putImageData(new ImageData(pixels, width, height), 0, 0);
  }, [pixels, width, height]);
  return (
    <canvas
      ref={canvas}
      className={`pixels ${className}`}
      width={width}
      height={height}
      style={style}
      {...described(label)}
    />
  );
}
