import { memo, type ReactElement } from 'react';
import { useLesson, useLessonState, useLessonWords, useParams } from '../../src/lesson/context.ts';
import { wallOf } from './handles.ts';
import { MOST_WALLS, type Scene, withNewWall } from './scene.ts';
import type { Words } from './words.en.ts';

/** Adds a wall, or removes the one last touched. */
export const WallButtons = memo(function WallButtons(): ReactElement {
  const { store } = useLesson();
  const words = useLessonWords<Words>();
  const { walls } = useParams<Scene, 'walls'>('walls');
  const locked = useLessonState((state) => state.locked.includes('walls'));
  const touched = useLessonState((state) => wallOf(state.selected));
  const chosen = Math.min(touched ?? Infinity, walls.length - 1);
  const set = (next: Scene['walls'], selected: string | null): void => {
    if (store.change({ walls: next })) store.setState({ selected });
    store.commit();
  };
  const add = (): void => {
    if (walls.length < MOST_WALLS) set(withNewWall(walls), `wall${walls.length + 1}`);
    else store.setState({ refusal: { code: 'other', sentence: words.tooMany(MOST_WALLS) } });
  };
  // aria-disabled, since a button that became disabled under the keyboard would lose its place.
  return (
    <div className="row wall-buttons">
      <button type="button" aria-disabled={locked || walls.length >= MOST_WALLS} onClick={add}>
        {words.addWall}
      </button>
      <button
        type="button"
        aria-disabled={locked || chosen < 0}
        onClick={() =>
          set(
            walls.filter((_, index) => index !== chosen),
            null,
          )
        }
      >
        {words.removeWall(Math.max(chosen, 0) + 1)}
      </button>
      <span className="unit">{words.wallCount(walls.length, MOST_WALLS)}</span>
    </div>
  );
});
