import { open } from './harness.ts';

/** Stops the page's clock and timers. Each change of text then seems to take `cost` milliseconds. */
export function takeOverTime(cost) {
  const frame = requestAnimationFrame;
  let now = performance.now();
  performance.now = () => now;
  window.setTimeout = () => 0;
  window.requestAnimationFrame = (callback) =>
    frame((time) => {
      callback(time);
      now += cost;
    });
  window.nextFrame = () => new Promise((done) => frame(() => frame(done)));
}

export async function onDevice(page, hash, cost) {
  await open(page, hash);
  await page.evaluate(takeOverTime, cost);
}

/** Moves the mouse, and waits for the frame that shows it. */
export async function moveTo(page, x, y) {
  await page.mouse.move(x, y);
  await page.evaluate(() => window.nextFrame());
}

/** As under a host's policy against workers. The figure's own canvas then paints every frame. */
export const forbidWorkers = (page) =>
  page.addInitScript(() => {
    window.Worker = class {
      constructor() {
        throw new DOMException('Refused', 'SecurityError');
      }
    };
  });

/** Points at the figure, and waits until its worker can paint. */
export async function prepareCover(page) {
  await page.locator('.panel .figure').hover({ position: { x: 12, y: 12 } });
  await page.locator('.panel .cover').waitFor();
}
