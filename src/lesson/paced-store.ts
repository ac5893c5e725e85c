import { createStore, type StoreApi } from 'zustand';
import type { LessonState } from './state.ts';
import { timeShowing } from './time-showing.ts';

export interface PacedState extends LessonState {
  /** A drag or a run is moving, so newer numbers are on their way. */
  readonly changing: boolean;
}

export interface PacedStore extends StoreApi<PacedState> {
  /** What formulas read. It is the same, but a few frames later where the two would not fit in one. */
  readonly forNumbers: StoreApi<PacedState>;
  /** For the end of a drag that the store does not hear of. */
  catchUp(): void;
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
/** In milliseconds. At longer intervals than this, controls and formulas change in separate frames. */
const SEPARATE_FROM = 250;
/** In milliseconds. The figure has this long to make up time between those two frames. */
const GAP = 50;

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

/** The copy of a store that components read. During a drag or a run, a slow device skips some of its changes. */
export function pacedCopyOf(store: StoreApi<LessonState>): PacedStore {
  const copy = createStore<PacedState>(() => ({ ...store.getState(), changing: false }));
  const forNumbers = createStore<PacedState>(copy.getState);
  let interval = 0;
  let shownAt = 0;
  let changedAt = 0;
  let due: ReturnType<typeof setTimeout> | undefined;
  let watching = false;
  let painting = false;

  const timed = (change: () => void, done: (excess: number) => void): void => {
    painting = true;
    timeShowing(change, (cost) => {
      painting = false;
      changedAt = performance.now();
      done(cost - SPARE);
    });
  };
  const pace = (excess: number): void => {
    interval = Math.min(excess / TEXT_SHARE, LONGEST_INTERVAL);
  };
  const show = (changing: boolean, separately = false): void => {
    clearTimeout(due);
    due = undefined;
    shownAt = performance.now();
    const showControls = (): void => copy.setState({ ...store.getState(), changing });
    const showNumbers = (): void => forNumbers.setState(copy.getState(), true);
    const showBoth = (): void => {
      showControls();
      showNumbers();
    };
    if (!changing) showBoth();
    else if (!separately) timed(showBoth, pace);
    else
      timed(showControls, (first) =>
        setTimeout(() => timed(showNumbers, (second) => pace(first + second)), GAP),
      );
  };
  const showNext = (): void => show(true, interval > SEPARATE_FROM);
  // One timer that waits on, since setting a new one at every frame is dear.
  const watchForPause = (): void => {
    // No move can arrive while text is being painted. That is waited for only once: off screen, it never ends.
    const wait = Math.max(changedAt + PAUSE - performance.now(), painting ? TWO_FRAMES : 0);
    painting = false;
    watching = wait > 0;
    if (watching) setTimeout(watchForPause, wait);
    else if (copy.getState().changing) show(false);
  };

  store.subscribe((state, before) => {
    if (!isUnderWay(state, before)) return show(false);
    changedAt = performance.now();
    if (!watching) watchForPause();
    const wait = shownAt + interval - changedAt;
    if (!copy.getState().changing || !onlyMoved(state, before)) show(true);
    else if (wait <= 0) showNext();
    else due ??= setTimeout(showNext, wait + TWO_FRAMES);
  });
  return { ...copy, forNumbers, catchUp: () => show(false) };
}
