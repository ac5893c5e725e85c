import { distance, type Vec } from '../math/vec.ts';
import { type Handle, handlePosition, type PlacedHandle, parkedPosition } from './handle.ts';
import { type LayoutOptions, layOut } from './layout.ts';
import { liftedHandle } from './lifted-handle.ts';
import { line, type Mark, type Marks } from './marks.ts';
import type { Shape } from './shapes.ts';
import { toScreen, type View } from './view.ts';

/** What a figure draws, apart from any size or screen. */
export interface Drawing<H extends Handle = Handle> extends Pick<LayoutOptions, 'stressed' | 'grid'> {
  readonly marks: Marks;
  readonly handles: readonly H[];
}

export interface Arrangement<H extends Handle> {
  readonly shapes: readonly Shape[];
  readonly handles: readonly PlacedHandle<H>[];
}

export interface Drag {
  /** The handle under the pointer, which is never parked. */
  readonly id: string;
  /** Where every handle was at the press. */
  readonly starts: readonly PlacedHandle<Handle>[];
}

interface Options extends Pick<LayoutOptions, 'lit' | 'emphasis'> {
  readonly drag: Drag | null;
}

function leader(handle: Handle, to: Vec): Mark {
  const { tone, term, parking } = handle;
  return line([handlePosition(handle), to], { tone, term, dashed: true, label: parking?.label, textAt: 1 });
}

/** Places a drawing's handles in a view, and lays its marks out around them. The grid is left to `GridView`. */
export function arrange<H extends Handle>(drawing: Drawing<H>, view: View, options: Options): Arrangement<H> {
  const { marks, stressed } = drawing;
  const { lit, emphasis = 1, drag } = options;
  const leaders: Mark[] = [];
  const handles = drawing.handles.map((handle) => {
    const parked = handle.id === drag?.id ? null : parkedPosition(handle, view);
    if (parked && handle.parking?.label) leaders.push(leader(handle, parked));
    const at = parked ?? handlePosition(handle);
    const start = drag?.starts.find((placed) => placed.handle.id === handle.id);
    return { handle, at, lifted: drag !== null && (!start || distance(at, start.at) > 0) };
  });
  const places = handles.map(({ at }) => at);
  const shapes = layOut([marks, leaders], view, { lit, emphasis, stressed, grid: false, handles: places });
  for (const { handle, at, lifted } of handles) {
    if (lifted) shapes.push(...liftedHandle(handle, toScreen(view, at), handle.id === drag?.id, emphasis));
  }
  return { handles, shapes };
}
