// Prints the page tables of docs/performance.md. Name sections to run only those: weight drag gas memory.
import { statSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findChromium, QUIET_FLAGS } from '../../browser/find-browser.ts';
import { LESSONS } from '../../browser/harness.ts';
import { serveSite } from '../../browser/serve.ts';
import { header, row } from '../table.ts';
import { memoryWhileBrowsing, memoryWhilePlaying } from './memory.ts';
import { bareDragRates, dragRates, gasSpeed } from './smoothness.ts';
import { coldTransfer } from './weight.ts';

const PLAY_MINUTES = 10;
const DRAG_ROUNDS = 5;
const LAST_HANDLE = '.panel [data-handle] >> nth=-1';

const site = await serveSite();
const browser = await chromium.launch({ executablePath: findChromium(), args: QUIET_FLAGS });
const GAS = '#/playground?preset=gas';

async function inFreshPage(measure, hash, ...rest) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, locale: 'en-GB' });
  try {
    return await measure(page, site.url + hash, ...rest);
  } finally {
    await page.close();
  }
}

const SECTIONS = {
  async weight() {
    header('Cold visit', 'kB');
    for (const hash of ['#/reflection', '#/reflection?lang=ja', '#/billiards', '#/', '#/playground']) {
      row(`\`${hash}\``, (await inFreshPage(coldTransfer, hash)).toFixed(0));
    }
    row('`carom.html`, as stored', (statSync('dist/carom.html').size / 1000).toFixed(0));
  },
  async drag() {
    const lessons = process.env.LESSONS?.split(',') ?? LESSONS;
    const trials = [
      ...lessons.map((id) => [`\`${id}\`, step 3`, dragRates, `#/${id}?step=3`]),
      ...lessons.map((id) => [`\`${id}\`, Explore`, dragRates, `#/${id}?part=explore`, LAST_HANDLE]),
      ['The guess in `reflection`', dragRates, '#/reflection'],
      ['A slider in `restitution`', dragRates, '#/restitution?step=3', '.sliders [type="range"]'],
      ['The time slider in `tunnelling`', dragRates, '#/tunnelling?step=3', '.scrubber [type="range"]'],
      ['A bare canvas with one line', bareDragRates, ''],
    ].map(([name, ...trial]) => ({ name, trial, runs: [] }));
    // Taken in turn, so that a busy spell on the machine falls on all alike.
    for (let round = 0; round < DRAG_ROUNDS; round++)
      for (const { trial, runs } of trials) runs.push(await inFreshPage(...trial));
    header(
      'CPU slowed four times',
      'Idle frames/s',
      'Dragging frames/s',
      'Kept',
      'Worst to best',
      'Skipped by the worker/s',
      'New numbers/s',
    );
    for (const { name, runs } of trials) {
      runs.sort((a, b) => a.dragging - b.dragging);
      const { idle, dragging, skipped, texts } = runs[runs.length >> 1];
      const range = [runs[0], runs.at(-1)].map((run) => run.dragging.toFixed(0)).join('–');
      const kept = `${((100 * dragging) / idle).toFixed(0)} %`;
      row(name, idle.toFixed(0), dragging.toFixed(0), kept, range, skipped.toFixed(1), texts.toFixed(1));
    }
  },
  async gas() {
    const { speed, frames } = await inFreshPage(gasSpeed, GAS);
    header('Unthrottled', 'Simulated s per real s', 'Frames/s');
    row('Gas of 1,000 balls', speed.toFixed(2), frames.toFixed(0));
  },
  async memory() {
    const megabytes = (readings) =>
      readings.map(({ all, code }) => `${(all - code).toFixed(1)} + ${code.toFixed(1)}`);
    const [arena, gas] = await Promise.all(
      ['#/arena', GAS].map((hash) => inFreshPage(memoryWhilePlaying, hash, PLAY_MINUTES)),
    );
    header('MB of data + compiled code', 'Early', 'Half way', 'End');
    row(`\`arena\`, playing for ${PLAY_MINUTES} minutes`, ...megabytes(arena));
    row(`The gas, playing for ${PLAY_MINUTES} minutes`, ...megabytes(gas));
    row('100 page changes', ...megabytes(await inFreshPage(memoryWhileBrowsing, '')));
  },
};

console.log(`Measured in Chromium ${browser.version()}, headless, at 1366 × 768.`);
const chosen = process.argv.slice(2);
for (const [name, section] of Object.entries(SECTIONS))
  if (chosen.length === 0 || chosen.includes(name)) await section();
await browser.close();
site.close();
