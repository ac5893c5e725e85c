// Playwright drives only its own build of Firefox, so these go through Puppeteer and WebDriver BiDi.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import puppeteer from 'puppeteer-core';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { differingPixels } from '../browser/compare-pictures.ts';
import { onPath } from '../browser/find-browser.ts';
import { serveSite } from '../browser/serve.ts';
import { takeOverTime } from '../browser/slow-device.ts';
import { LESSON_IDS } from '../unit/course/course.ts';

let browser;
let site;
let page;
let errors;

beforeAll(async () => {
  const executablePath = process.env.FIREFOX_PATH ?? onPath(['firefox-esr', 'firefox']);
  if (!executablePath) throw new Error('No Firefox was found. Install firefox-esr, or set FIREFOX_PATH.');
  site = await serveSite();
  browser = await puppeteer.launch({ browser: 'firefox', executablePath, timeout: 120_000 });
}, 150_000);

afterAll(async () => {
  await browser?.close();
  site?.close();
}, 60_000);

beforeEach(async () => {
  page = await browser.newPage();
  errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
}, 60_000);

afterEach(async () => {
  await page.close();
  expect(errors).toEqual([]);
}, 60_000);

async function open(hash, { width = 1366, height = 768, base = site.url } = {}) {
  await page.setViewport({ width, height });
  await page.goto(base + hash);
  await page.waitForSelector('canvas');
  await page.evaluate(() => document.fonts.ready.then(() => {}));
}

const textOf = (selector) => page.$eval(selector, (element) => element.textContent);
const eventually = (check) => vi.waitFor(check, { timeout: 20_000, interval: 200 });
const press = (name) => page.locator(`button::-p-text(${name})`).click();
const read = (scope, ...names) =>
  Promise.all(
    names.map(async (name) => Number((await textOf(`${scope} [data-quantity="${name}"]`)).replace('−', '-'))),
  );

async function drag(selector, dx, dy) {
  const { x, y, width, height } = await (await page.$(selector)).boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + dx, y + height / 2 + dy, { steps: 3 });
  await page.mouse.up();
}

async function type(selector, text) {
  await page.focus(selector);
  await page.keyboard.type(text);
  await page.keyboard.press('Enter');
}

test.each(LESSON_IDS)('%s fits a phone, and a drag reaches its link', async (id) => {
  await open(`#/${id}?step=2`, { width: 360, height: 740 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
  expect(await page.$$eval('[data-slot]:empty', (slots) => slots.length)).toBe(0);
  await drag('.panel [data-handle]', 17, -13);
  await eventually(async () => expect(await page.evaluate(() => location.hash)).toMatch(/=[^&]*,/));
});

test('a student drags, reads the numbers, and gets an exercise wrong and then right', async () => {
  await open('#/reflection?L=-3,2&wall=-4,0,4,0');
  await drag('[data-handle=L]', 40, -50);
  const [Lx, Ly, Rx, Ry] = await read('.prose', 'L.x', 'L.y', 'R.x', 'R.y');
  expect([Lx > -3, Ly > 2, Rx, Ry]).toEqual([true, true, -Lx, Ly]);
  const card = '[data-exercise=angle]';
  const [fromWall] = await read(card, 'fromWall');
  await type(`${card} input`, String(fromWall));
  await eventually(async () => expect(await textOf(card)).toContain('That is the angle from the wall'));
  await page.$eval(`${card} input`, (input) => input.select());
  await type(`${card} input`, String(90 - fromWall));
  await eventually(async () => expect(await textOf(card)).toContain('Right.'));
});

test('on a slow device a worker paints the drag, just as the page would', async () => {
  async function heldFigure(withWorker) {
    await page.goto('about:blank');
    await open('#/reflection?step=3');
    await page.evaluate(takeOverTime, 100);
    if (!withWorker) await page.evaluate(() => delete window.Worker);
    const { x, y } = await (await page.$('[data-handle=L]')).boundingBox();
    await page.mouse.move(x + 17, y + 17);
    if (withWorker) await eventually(async () => expect(await page.$('.cover')).not.toBeNull());
    await page.mouse.down();
    for (const by of [30, 45, 60]) {
      await page.mouse.move(x + by, y - by);
      await page.evaluate(() => window.nextFrame());
    }
    const picture = await page.screenshot({ captureBeyondViewport: false });
    const own = await page.$eval('.panel canvas', (canvas) => canvas.toDataURL());
    await page.mouse.up();
    return { picture, own };
  }
  const [alone, helped] = [await heldFigure(false), await heldFigure(true)];
  expect(helped.own).not.toBe(alone.own);
  expect(await differingPixels(page, alone.picture, helped.picture)).toBeLessThan(50);
});

test('a programmer finds the sticking ball from the home page', async () => {
  await open('#/');
  await page.locator('a::-p-text(sticks to the wall)').click();
  await eventually(async () =>
    expect(await page.evaluate(() => document.querySelector('[aria-current=step]')?.dataset.place)).toBe('2'),
  );
});

test('the playground plays', async () => {
  await open('#/playground?preset=cradle');
  await page.locator('[role=tab]::-p-text(Table)').click();
  await page.locator('button.play').click();
  await page.waitForSelector('main tbody tr');
  expect(await textOf('main')).not.toMatch(/NaN/);
});

test('a teacher gets an embed snippet, and the one file runs from disk', async () => {
  await open('#/billiards?e=0.5');
  await press('Share and embed');
  await page.waitForSelector('dialog[open] iframe');
  expect(await textOf('dialog')).toContain('#/billiards?e=0.5');
  await open('#/billiards?e=0.5&lang=ja', { base: pathToFileURL(resolve('dist/carom.html')).href });
  expect(await read('.prose', 'j')).toEqual([2]);
});
