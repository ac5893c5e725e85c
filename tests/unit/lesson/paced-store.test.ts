import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { pacedCopyOf } from '../../../src/lesson/paced-store.ts';
import { openLesson } from '../course/course.ts';

const FRAME = 16;

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] }));
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** A lesson on a device that takes `cost` milliseconds to lay out and paint changed text. */
async function onDevice(cost) {
  vi.stubGlobal('requestAnimationFrame', (callback) => callback());
  vi.stubGlobal(
    'MessageChannel',
    class {
      port1 = { close() {} };
      port2 = {
        postMessage: () => {
          vi.advanceTimersByTime(cost);
          this.port1.onmessage();
        },
      };
    },
  );
  const { store } = await openLesson('reflection');
  const paced = pacedCopyOf(store);
  const shown = () => paced.getState().params.L[0];
  /** Moves L once a frame, and gives what the text showed after each move. */
  const drag = (moves) =>
    Array.from({ length: moves }, (_, i) => {
      vi.advanceTimersByTime(FRAME);
      store.change({ L: [i + 1, 2] });
      return shown();
    });
  return { store, paced, shown, drag };
}

test('a device whose text fits in half a frame shows every move', async () => {
  const { drag } = await onDevice(8);
  expect(drag(5)).toEqual([1, 2, 3, 4, 5]);
});

test.each([
  // 7 ms over is 7 % of 100 ms. After the 15 ms of showing, it takes six frames to fill them.
  [15, [1, 7, 13, 19, 25, 31, 37, 43, 49, 55]],
  // Never more than 500 ms. After the 100 ms of showing, 25 frames fill them; after two showings, 19 do.
  [100, [1, 26, 45]],
])('a device that takes %i ms skips moves', async (cost, shown) => {
  const { drag } = await onDevice(cost);
  expect([...new Set(drag(55))]).toEqual(shown);
});

test.each([
  ['guess', (i) => [i, 1]],
  ['time', (i) => i / 10],
])('a drag of the %s is paced too, and caught up with when it ends', async (key, valueAt) => {
  const { store, paced } = await onDevice(40);
  for (const i of [1, 2, 3]) store.setState({ [key]: valueAt(i) });
  expect(paced.getState()[key]).toEqual(valueAt(1));
  store.commit();
  expect(paced.getState()).toMatchObject({ [key]: valueAt(3), changing: false });
});

test('on a slow device the formulas follow the controls a few frames later, and end with them', async () => {
  const { store, paced, shown, drag } = await onDevice(100);
  const inFormulas = () => paced.forNumbers.getState().params.L[0];
  drag(26);
  expect([shown(), inFormulas()]).toEqual([26, 1]);
  vi.advanceTimersByTime(50);
  expect(inFormulas()).toBe(26);
  store.change({ L: [30, 2] });
  store.commit();
  expect([shown(), inFormulas()]).toEqual([30, 30]);
});

test('text that takes longer to show than a pause is not taken for one', async () => {
  const { paced, drag } = await onDevice(140);
  const changing = [];
  paced.subscribe((state) => changing.push(state.changing));
  drag(20);
  expect(new Set(changing)).toEqual(new Set([true]));
});

test('the text catches up, and no timer is left, where no frame is ever painted', async () => {
  const { paced, drag } = await onDevice(40);
  vi.stubGlobal('requestAnimationFrame', () => {});
  drag(1);
  vi.advanceTimersByTime(120 + 34);
  expect([paced.getState().changing, vi.getTimerCount()]).toEqual([false, 0]);
});

test('the text catches up when the drag pauses', async () => {
  const { paced, shown, drag } = await onDevice(40);
  drag(3);
  expect([shown(), paced.getState().changing]).toEqual([1, true]);
  vi.advanceTimersByTime(120);
  expect([shown(), paced.getState().changing]).toEqual([3, false]);
});

test.each([
  ['the drag ends', (store) => store.commit()],
  ['anything else changes', (store) => store.goTo(2)],
])('the text catches up at once when %s', async (_, act) => {
  const { store, shown, drag } = await onDevice(40);
  drag(3);
  act(store);
  expect(shown()).toBe(3);
});
