import { type Context, createContext, use, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import type { LessonWords, LoadedLesson } from './lesson.ts';
import { type PacedState, type PacedStore, pacedCopyOf } from './paced-store.ts';
import type { LessonState } from './state.ts';
import { createLessonStore, type LessonStore } from './store.ts';

export interface OpenLesson extends LoadedLesson {
  readonly store: LessonStore;
  readonly paced: PacedStore;
  /** Picks the numbers of the exercises. */
  readonly variant: number;
}

export const LessonContext: Context<OpenLesson | null> = createContext<OpenLesson | null>(null);

/** Makes the store once. It outlives a change of language, which brings new words and text. */
export function useOpenLesson(loaded: LoadedLesson, opening: () => LessonState, variant = 0): OpenLesson {
  const words = useRef(loaded.words);
  useLayoutEffect(() => {
    words.current = loaded.words;
  }, [loaded]);
  const [store] = useState(() => createLessonStore(loaded.lesson, () => words.current, opening()));
  const [paced] = useState(() => pacedCopyOf(store));
  return useMemo(() => ({ ...loaded, store, paced, variant }), [loaded, store, paced, variant]);
}

export function useLesson(): OpenLesson {
  const open = use(LessonContext);
  if (!open) throw new Error('This component belongs inside a lesson');
  return open;
}

/** Reads the paced copy, since a render is too dear for every frame. */
export function useLessonState<T>(select: (state: PacedState) => T): T {
  return useStore(useLesson().paced, select);
}

/** For a lesson's own components, which know its types. */
export function useLessonWords<W extends LessonWords>(): W {
  return useLesson().words as W;
}

/** Only the parameters named, so that a drag of the others costs no render. */
export function useParams<P, Name extends keyof P>(...names: readonly Name[]): Pick<P, Name> {
  return useLessonState(
    useShallow(({ params }) => Object.fromEntries(names.map((name) => [name, (params as P)[name]]))),
  ) as Pick<P, Name>;
}
