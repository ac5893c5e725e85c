import { centreOf, expect, handle, LESSONS, quantity, test } from './harness.ts';
import { forbidWorkers, moveTo, onDevice, prepareCover } from './slow-device.ts';

const canvas = (page) => page.locator('.panel canvas');

/** The canvas's colour at a point of the window, in the form that CSS gives. */
const colourAt = (page, point) =>
  canvas(page).evaluate((element, [x, y]) => {
    const { left, top } = element.getBoundingClientRect();
    const [r, g, b] = element.getContext('2d').getImageData(x - left, y - top, 1, 1).data;
    return `rgb(${r}, ${g}, ${b})`;
  }, point);

test('on a slow device with no worker the canvas follows every move, and the text catches up at the end', async ({
  page,
}) => {
  await forbidWorkers(page);
  await onDevice(page, '#/reflection?step=3', 100);
  const L = handle(page, 'L');
  const [x, y] = await centreOf(L);
  await moveTo(page, x, y);
  await page.mouse.down();
  await moveTo(page, x - 15, y - 15);
  const first = await quantity(page, 'L.x').textContent();
  await canvas(page).evaluate((element) => {
    const context = element.getContext('2d');
    const clear = context.clearRect.bind(context);
    window.paints = 0;
    context.clearRect = (...box) => ++window.paints && clear(...box);
  });
  for (const by of [30, 45, 60]) await moveTo(page, x - by, y - by);
  expect(await page.evaluate(() => window.paints)).toBe(3);
  await expect(quantity(page, 'L.x')).toHaveText(first);
  await expect(L).toHaveCSS('opacity', '0');
  const tone = await L.evaluate((element) => getComputedStyle(element).color);
  const ring = await Promise.all([-7, -6, -5].map((up) => colourAt(page, [x - 60, y - 60 + up])));

  await page.mouse.up();
  await expect(quantity(page, 'L.x')).not.toHaveText(first);
  await expect(L).toHaveCSS('opacity', '1');
  const [endX, endY] = await centreOf(L);
  expect(Math.hypot(endX - (x - 60), endY - (y - 60))).toBeLessThan(1);
  expect(ring).toContain(tone);
});

test('on a slow device the guess is where it was let go', async ({ page }) => {
  await onDevice(page, '#/reflection', 100);
  const [x, y] = await centreOf(handle(page, 'guess'));
  await moveTo(page, x, y);
  await page.mouse.down();
  for (const by of [15, 30, 45]) await moveTo(page, x + by, y);
  const during = await page.locator('.point-editor input').first().inputValue();
  await page.mouse.up();
  await expect(page.locator('.point-editor input').first()).not.toHaveValue(during);
  expect(Math.abs((await centreOf(handle(page, 'guess')))[0] - (x + 45))).toBeLessThan(1);
});

test('on a slow device the time slider can go away and come back, and the figure with it', async ({
  page,
}) => {
  await forbidWorkers(page);
  await onDevice(page, '#/billiards?step=3', 100);
  const slider = page.getByRole('slider', { name: 'Time' });
  const seek = async (value) => {
    // As in the middle of a drag, which has no change event.
    await slider.evaluate((input, value) => {
      input.value = value;
      input.dispatchEvent(new Event('input'));
    }, value);
    await page.evaluate(() => window.nextFrame());
    await expect(slider).toHaveValue(value);
    return canvas(page).evaluate((element) => element.toDataURL());
  };
  const early = await seek('40');
  expect(await seek('300')).not.toBe(early);
  expect(await seek('40')).toBe(early);
});

test('on a slow device a slider keeps up with the reader’s hand', async ({ page }) => {
  await onDevice(page, '#/restitution?step=3', 100);
  const slider = page.locator('.sliders [type="range"]').first();
  const { x, y, width, height } = await slider.boundingBox();
  await moveTo(page, x + width / 2, y + height / 2);
  await page.mouse.down();
  for (const share of [0.4, 0.3, -0.1]) await moveTo(page, x + width * share, y + height / 2);
  await expect(slider).toHaveValue('0');
  await page.mouse.up();
  await expect(quantity(page, 'e')).toHaveText('0.00');
});

test('a slider that is dragged to a refused value goes back when it is let go', async ({ page }) => {
  await onDevice(page, '#/billiards?part=explore', 100);
  const slider = page.getByRole('slider', { name: 'Radius' });
  await slider.scrollIntoViewIfNeeded();
  const before = await slider.inputValue();
  const { x, y, width, height } = await slider.boundingBox();
  await page.mouse.click(x + width - 2, y + height / 2);
  await expect(page.locator('.remark')).toContainText('would overlap');
  await expect(slider).toHaveValue(before);
});

for (const lesson of LESSONS) {
  test(`${lesson}: a move that the text skips changes nothing but the canvas`, async ({ page }) => {
    await onDevice(page, `#/${lesson}?part=explore`, 100);
    await prepareCover(page);
    const handles = await page.locator('.panel [data-handle]').all();
    expect(handles.length).toBeGreaterThan(0);
    await page.evaluate(() => {
      window.changed = [];
      const note = (records) => window.changed.push(...records.map(({ target }) => target.nodeName));
      const everything = { subtree: true, attributes: true, characterData: true, childList: true };
      new MutationObserver(note).observe(document.body, everything);
    });
    for (const each of handles) {
      const [x, y] = await centreOf(each);
      await page.mouse.move(x, y);
      await page.mouse.down();
      for (const by of [8, 12]) await moveTo(page, x + by, y - by);
      await page.evaluate(() => window.changed.splice(0));
      for (const by of [14, 16]) await page.mouse.move(x + by, y - by);
      expect(await page.evaluate(() => window.changed)).toEqual([]);
      await page.mouse.up();
      await page.keyboard.press('Control+z');
    }
  });
}

test('text rests only under a pointer’s drag, and never for keys or a run', async ({ page }) => {
  const resting = page.locator('.prose [style*="content-visibility"]');
  await onDevice(page, '#/reflection?step=3', 0);
  const [x, y] = await centreOf(handle(page, 'L'));
  await moveTo(page, x, y);
  await page.mouse.down();
  for (const by of [10, 20, 30, 40]) await moveTo(page, x - by, y - by);
  await expect(resting).not.toHaveCount(0);
  await page.mouse.up();
  await expect(resting).toHaveCount(0);
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down('ArrowLeft');
  await expect(resting).toHaveCount(0);
  await page.keyboard.up('ArrowLeft');

  await onDevice(page, '#/arena?step=3', 0);
  await page.getByRole('button', { name: 'Play' }).click();
  for (let frames = 0; frames < 4; frames++) await page.evaluate(() => window.nextFrame());
  await expect(resting).toHaveCount(0);
});
