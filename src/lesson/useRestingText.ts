import { type RefObject, useEffect } from 'react';
import type { StoreApi } from 'zustand';
import type { PacedState } from './paced-store.ts';

/** A click makes fewer changes than this, and is not worth the trouble. */
const LEAST_CHANGES = 3;
const DRAGGABLE = '.handle, .handle-bar, [type="range"]';
const HIDDEN = 'content-visibility: hidden';

/** Leaves what cannot be seen out of layout and painting. Gives the elements that it changed. */
function rest(root: HTMLElement): HTMLElement[] {
  const sections = [...root.querySelectorAll<HTMLElement>('[data-place]')];
  const boxes = sections.map((section) => ({ section, box: section.getBoundingClientRect() }));
  return boxes.flatMap(({ section, box }) => {
    if (box.bottom < 0 || box.top > innerHeight) {
      section.style.cssText = `height: ${box.height}px; ${HIDDEN}`;
      return [section];
    }
    const spoken = [...section.querySelectorAll<HTMLElement>('.katex-mathml:has([data-slot])')];
    for (const formula of spoken) formula.style.cssText = HIDDEN;
    return spoken;
  });
}

/**
 * While a pointer's drag is moving, sections that are off screen rest, and so does the MathML of live
 * formulas. Keys and runs leave them alone, so that a screen reader can still read them.
 */
export function useRestingText(root: RefObject<HTMLElement | null>, paced: StoreApi<PacedState>): void {
  useEffect(() => {
    let resting: HTMLElement[] = [];
    let changes = 0;
    let pressed = false;
    const wake = (): void => {
      for (const element of resting) element.style.cssText = '';
      resting = [];
    };
    const notePointer = ({ type, target }: PointerEvent): void => {
      pressed = type === 'pointerdown' && target instanceof Element && target.matches(DRAGGABLE);
      changes = 0;
      wake();
    };
    const unsubscribe = paced.subscribe(({ changing }) => {
      if (!changing) wake();
      else if (pressed && ++changes >= LEAST_CHANGES && resting.length === 0 && root.current)
        resting = rest(root.current);
    });
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('scroll', wake, { passive: true, signal });
    for (const type of ['pointerdown', 'pointerup', 'pointercancel'] as const)
      addEventListener(type, notePointer, { capture: true, signal });
    return () => {
      unsubscribe();
      listening.abort();
      wake();
    };
  }, [root, paced]);
}
