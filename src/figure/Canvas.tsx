import {
  type PointerEvent,
  type ReactElement,
  type Ref,
  useCallback,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
} from 'react';
import { GridView } from './GridView.tsx';
import { gridShapes } from './grid.ts';
import { termAt } from './layout.ts';
import { paint } from './paint.ts';
import type { Shape } from './shapes.ts';
import { useSurface } from './useSurface.ts';
import type { View } from './view.ts';

export interface CanvasControl {
  /** Paints these at once, with no render. They stay until the `shapes` given as a prop change. */
  show(shapes: readonly Shape[]): void;
}

interface Props {
  readonly ref?: Ref<CanvasControl>;
  readonly shapes: readonly Shape[];
  readonly view: View;
  /** Adds a grid under the shapes. */
  readonly grid?: boolean;
  readonly description: string;
  readonly onPoint?: (term: string | null) => void;
}

/** Paints only when its shapes, view, theme or pixel ratio change. */
export function Canvas({ ref, shapes, view, grid, description, onPoint }: Props): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const shown = useRef(shapes);
  const surface = useSurface();
  const width = Math.round(view.width * surface.pixelRatio);
  const height = Math.round(view.height * surface.pixelRatio);

  const show = useCallback(
    (next: readonly Shape[]): void => {
      shown.current = next;
      const context = canvas.current?.getContext('2d');
      if (!context) return;
      context.setTransform(width / view.width, 0, 0, height / view.height, 0, 0);
      context.clearRect(0, 0, view.width, view.height);
      // Chromium prints a cleared canvas as opaque white, which would hide a grid under it.
      if (grid && surface.printing) paint(context, gridShapes(view), surface.palette);
      paint(context, next, surface.palette);
    },
    [surface, width, height, view, grid],
  );
  useLayoutEffect(() => show(shapes), [show, shapes]);
  useImperativeHandle(ref, () => ({ show }), [show]);

  const point = ({ nativeEvent }: PointerEvent): void =>
    onPoint?.(termAt(shown.current, [nativeEvent.offsetX, nativeEvent.offsetY]));

  return (
    <>
      {grid && !surface.printing && <GridView view={view} />}
      <canvas
        ref={canvas}
        width={width}
        height={height}
        role="img"
        aria-label={description}
        onPointerMove={point}
        onPointerDown={point}
        onPointerLeave={(event) => event.pointerType !== 'touch' && onPoint?.(null)}
      />
    </>
  );
}
