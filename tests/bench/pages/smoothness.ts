import { setTimeout } from 'node:timers/promises';
import { button, centreOf, open, toNumber } from '../../browser/harness.ts';

const SECONDS = 3;
const SLOWDOWN = 4;
const FRAME = 1000 / 60;

/** Chromium cannot slow a worker, so this one spins after each frame. It also counts the frames that it skips. */
function slowWorker(slowdown) {
  const frame = requestAnimationFrame;
  const { port1, port2 } = new MessageChannel();
  let start = 0;
  self.skipped = 0;
  self.addEventListener('message', () => self.skipped++);
  self.requestAnimationFrame = (callback) =>
    frame((time) => {
      start = performance.now();
      self.skipped--;
      callback(time);
      port2.postMessage(null);
    });
  // The canvas is rasterised after the callback, and before the next task.
  port1.onmessage = () => {
    const until = start + (performance.now() - start) * slowdown;
    while (performance.now() < until);
  };
}

async function skippedByWorkers(page) {
  const counts = await Promise.all(page.workers().map((worker) => worker.evaluate(() => self.skipped)));
  return counts.reduce((sum, count) => sum + count, 0);
}

/** Frames a second, and how many of them change a formula's numbers. */
const frameRate = (page) =>
  page.evaluate(async (seconds) => {
    const start = await new Promise(requestAnimationFrame);
    let [frames, now] = [0, start];
    const withText = new Set();
    const observer = new MutationObserver(() => withText.add(frames));
    for (const formula of document.querySelectorAll('.formula'))
      observer.observe(formula, { characterData: true, subtree: true });
    for (; now - start < seconds * 1000; frames++) now = await new Promise(requestAnimationFrame);
    observer.disconnect();
    return { frames: (frames * 1000) / (now - start), texts: (withText.size * 1000) / (now - start) };
  }, SECONDS);

/** The least that a dragged figure can be: one handle and one line, with no framework and no text. */
const BARE_FIGURE = `<div class="panel" style="position: relative">
  <canvas width="700" height="550"></canvas>
  <div data-handle style="position: absolute; top: 200px; left: 300px; padding: 17px; background: red; will-change: transform"></div>
</div>
<script>
  const context = document.querySelector('canvas').getContext('2d');
  onpointermove = ({ clientX: x, clientY: y, buttons }) => {
    if (!buttons) return;
    document.querySelector('[data-handle]').style.transform = 'translate(' + (x - 325) + 'px,' + (y - 225) + 'px)';
    context.clearRect(0, 0, 700, 550);
    context.beginPath();
    context.moveTo(350, 400);
    context.lineTo(x, y);
    context.stroke();
  };
</script>`;

export async function bareDragRates(page) {
  await page.setContent(BARE_FIGURE);
  return ratesOn(page);
}

export async function dragRates(page, url, target) {
  await open(page, url);
  return ratesOn(page, target);
}

/** Frames a second at rest, and while the mouse takes the first `target` round a loop. */
async function ratesOn(page, target = '.panel [data-handle]') {
  const device = await page.context().newCDPSession(page);
  await device.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  page.on('worker', (worker) => worker.evaluate(slowWorker, SLOWDOWN));
  await page.waitForTimeout(1000);
  const idle = await frameRate(page);
  const [x, y] = await centreOf(page.locator(target).first());
  await page.mouse.move(x, y);
  await page.mouse.down();
  // One move for each frame, as a browser delivers a real mouse. Injected moves are not merged.
  let moving = true;
  const mouse = (async () => {
    for (let turn = 0, due = 0; moving; turn += 0.1) {
      due = Math.max(due + FRAME, performance.now());
      const to = { x: x + 30 * Math.sin(turn), y: y + 15 * (1 - Math.cos(turn)) };
      await setTimeout(due - performance.now());
      await device.send('Input.dispatchMouseEvent', {
        type: 'mouseMoved',
        button: 'left',
        buttons: 1,
        ...to,
      });
    }
  })();
  await setTimeout(2000);
  const before = await skippedByWorkers(page);
  const dragging = await frameRate(page);
  const skipped = Math.max((await skippedByWorkers(page)) - before, 0) / SECONDS;
  moving = false;
  await mouse;
  await page.mouse.up();
  return { idle: idle.frames, dragging: dragging.frames, skipped, texts: dragging.texts };
}

/** Simulated seconds for each real second, and frames a second. */
export async function gasSpeed(page, url) {
  await open(page, url);
  await button(page, 'Play').click();
  await page.waitForTimeout(1000);
  const clock = page.getByRole('slider', { name: 'Time', exact: true });
  const now = async () => {
    const [text, real] = await clock.evaluate((slider) => [slider.ariaValueText, performance.now() / 1000]);
    return { simulated: toNumber(text.split(' ')[0]), real };
  };
  const before = await now();
  await page.waitForTimeout(7000);
  const { frames } = await frameRate(page);
  const after = await now();
  return { speed: (after.simulated - before.simulated) / (after.real - before.real), frames };
}
