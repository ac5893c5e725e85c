import { createStore, type StoreApi } from 'zustand';
import type { LessonState } from './state.ts';

export interface PacedState extends LessonState {
  /** A drag or a run is moving, so newer numbers are on their way. */
  readonly changing: boolean;
}

/** In milliseconds. Text that shows this quickly fits in the frame, and delays nothing. */
const SPARE = 8;
/** What text takes beyond that may fill this share of the time. The figure gets the rest. */
const TEXT_SHARE = 0.07;
/** In milliseconds. However slow the device, numbers change this often. */
const LONGEST_INTERVAL = 500;
/** A drag that holds still for this many milliseconds has paused. */
const PAUSE = 120;
/** In milliseconds. A timer waits this much longer, so that a move's own frame can do its work. */
const TWO_FRAMES = 34;

/** Calls back with how long a change just made takes to render, lay out and paint. */
function timeShowing(done: (milliseconds: number) => void): void {
  const changed = performance.now();
  let rendering = 0;
  // React has already queued its render as a microtask.
  queueMicrotask(() => {
    rendering = performance.now() - changed;
  });
  requestAnimationFrame(() => {
    const start = performance.now();
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (): void => {
      port1.close();
      done(rendering + performance.now() - start);
    };
    port2.postMessage(null);
  });
}

/** What a drag or a run changes from frame to frame. */
const MOVING: readonly (keyof LessonState)[] = ['params', 'time', 'guess'];

export function hasMoved(state: LessonState, before: LessonState): boolean {
  return MOVING.some((key) => state[key] !== before[key]);
}

function onlyMoved(state: LessonState, before: LessonState): boolean {
  const keys = Object.keys(state) as (keyof LessonState)[];
  return keys.every((key) => state[key] === before[key] || MOVING.includes(key));
}

/** The guess and the clock's slider have no settled value, so only a move shows that they are held. */
function isUnderWay(state: LessonState, before: LessonState): boolean {
  if (state.playing || state.params !== state.settled) return true;
  return hasMoved(state, before) && onlyMoved(state, before);
}

/**
 * The copy of a store that text reads. During a drag or a run, a slow device skips some of its changes.
 * All the text shares one copy, so that it costs one layout and never disagrees with itself.
 */
export function pacedCopyOf(store: StoreApi<LessonState>): StoreApi<PacedState> {
  const copy = createStore<PacedState>(() => ({ ...store.getState(), changing: false }));
  let interval = 0;
  let shownAt = 0;
  let changedAt = 0;
  let catchUp: ReturnType<typeof setTimeout> | undefined;
  let watching = false;

  const show = (changing: boolean): void => {
    clearTimeout(catchUp);
    catchUp = undefined;
    shownAt = performance.now();
    copy.setState({ ...store.getState(), changing });
    if (!changing) return;
    timeShowing((cost) => {
      interval = Math.min((cost - SPARE) / TEXT_SHARE, LONGEST_INTERVAL);
    });
  };
  // One timer that waits on, since setting a new one at every frame is dear.
  const watchForPause = (): void => {
    const wait = changedAt + PAUSE - performance.now();
    watching = wait > 0;
    if (watching) setTimeout(watchForPause, wait);
    else if (copy.getState().changing) show(false);
  };

  store.subscribe((state, before) => {
    if (!isUnderWay(state, before)) return show(false);
    changedAt = performance.now();
    if (!watching) watchForPause();
    const wait = shownAt + interval - changedAt;
    if (wait <= 0 || !copy.getState().changing || !onlyMoved(state, before)) show(true);
    else catchUp ??= setTimeout(show, wait + TWO_FRAMES, true);
  });
  return copy;
}
