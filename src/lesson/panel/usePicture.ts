import { useCallback, useMemo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { Drawing } from '../../figure/arrange.ts';
import { useWords } from '../../language/interface.ts';
import type { Vec } from '../../math/vec.ts';
import { type OpenLesson, useLesson, useLessonState } from '../context.ts';
import { hasMoved } from '../paced-store.ts';
import {
  drawingOf,
  handlesOf,
  type LessonPicture,
  type PictureHandle,
  type PictureState,
  pictureOf,
} from '../picture.ts';

function select({
  params,
  place,
  hidden,
  shown,
  locked,
  prediction,
  guess,
  time,
}: PictureState): PictureState {
  return { params, place, hidden, shown, locked, prediction, guess, time };
}

export function usePicture(): LessonPicture {
  const open = useLesson();
  const words = useWords();
  const state = useLessonState(useShallow(select));
  return useMemo(() => pictureOf(open, state, words), [open, state, words]);
}

/** Subscribes to the frames of a drag or a run that the paced picture skips. */
export function useSkippedDrawings(): (draw: (drawing: Drawing<PictureHandle>) => void) => () => void {
  const open = useLesson();
  const words = useWords();
  return useCallback(
    (draw) => {
      let paced = open.paced.getState();
      return open.store.subscribe((state, before) => {
        const pacedBefore = paced;
        paced = open.paced.getState();
        // A slider can come back to the very value that was last rendered, and then no render follows.
        const willRender = !hasMoved(state, paced) && hasMoved(paced, pacedBefore);
        if (hasMoved(state, before) && !willRender) draw(drawingOf(open, state, words));
      });
    },
    [open, words],
  );
}

export function useHandles(): readonly PictureHandle[] {
  return handlesOf(useLesson(), useLessonState(useShallow(select)), useWords());
}

export function moveHandle(
  { lesson, store }: OpenLesson,
  handle: PictureHandle,
  value: Vec,
  typed = false,
): void {
  if (!('move' in handle)) {
    store.setState({ guess: value });
    return;
  }
  const accepted = store.change(((typed && handle.set) || handle.move)(value));
  // Handles set the start of a run, so the figure goes back to showing the whole of it.
  if (accepted && !lesson.resume && store.getState().time !== null)
    store.setState({ time: null, playing: false });
}
