import { pathToFileURL } from 'node:url';
import { differingPixels } from './compare-pictures.ts';
import { centreOf, expect, open, test } from './harness.ts';
import { openEmbed } from './host.ts';
import { forbidWorkers, moveTo, onDevice, prepareCover } from './slow-device.ts';

const FILE = pathToFileURL('dist/carom.html').href;

const figure = (page, style) => page.locator('.panel .figure').screenshot({ style });
const ownCanvas = (page) => page.locator('.panel canvas').evaluate((canvas) => canvas.toDataURL());
const expectToShow = (page, picture) =>
  expect.poll(async () => differingPixels(page, picture, await figure(page))).toBeLessThan(20);

/** Takes hold of the first handle. The text shows the first move, and skips those that the function given back makes. */
async function hold(page) {
  const [x, y] = await centreOf(page.locator('.panel [data-handle]').first());
  await moveTo(page, x, y);
  await page.mouse.down();
  await moveTo(page, x + 15, y - 15);
  return (by) => moveTo(page, x + by, y - by);
}

async function heldWithNoWorker(context, address, by) {
  const page = await context.newPage();
  await forbidWorkers(page);
  await onDevice(page, address, 100);
  await (await hold(page))(by);
  const picture = await figure(page);
  await page.close();
  return picture;
}

for (const [name, address] of [
  ['the site', '#/reflection?part=explore&show=angles'],
  ['the one file, dark and in Japanese', `${FILE}#/axis-flip?part=explore&theme=dark&lang=ja`],
]) {
  test(`a worker paints the skipped frames as the page would, and then gives way: ${name}`, async ({
    page,
    context,
  }) => {
    const expected = await heldWithNoWorker(context, address, 60);
    await onDevice(page, address, 100);
    await prepareCover(page);
    const move = await hold(page);
    const under = await ownCanvas(page);
    for (const by of [30, 45, 60]) await move(by);
    await expectToShow(page, expected);
    expect(await ownCanvas(page)).toBe(under);

    await page.mouse.up();
    await page.keyboard.press('Control+z');
    await expectToShow(page, await figure(page, '.cover { display: none }'));
  });
}

test('the page takes over from a worker that fails in the middle of a drag', async ({ page, context }) => {
  const address = '#/reflection?step=3';
  const expected = await heldWithNoWorker(context, address, 60);
  await onDevice(page, address, 100);
  await prepareCover(page);
  const move = await hold(page);
  await move(30);
  await page.workers()[0].evaluate(() => {
    self.requestAnimationFrame = () => {
      throw new Error('The worker has failed');
    };
  });
  await move(45);
  await expect(page.locator('.cover')).toHaveCount(0);
  await move(60);
  await expectToShow(page, expected);
});

test('a worker starts only when the figure is pointed at, and ends with its page', async ({ page }) => {
  await open(page, '#/reflection');
  expect(page.workers()).toHaveLength(0);
  await prepareCover(page);
  expect(page.workers()).toHaveLength(1);
  await page.mouse.move(0, 0);
  await page.evaluate(() => location.assign('#/normals'));
  await expect.poll(() => page.workers().length).toBe(0);
});

test('an embed has a worker too', async ({ page }) => {
  const frame = await openEmbed(page, '#/reflection?embed=figure');
  await prepareCover(frame);
  expect(page.workers()).toHaveLength(1);
});
