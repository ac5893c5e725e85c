import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fromAngle } from '../../../src/math/angle.ts';
import { dot, length } from '../../../src/math/vec.ts';
import { Simulation } from '../../../src/physics/exact/simulation.ts';
import { overlap } from '../../../src/physics/stepped/contact.ts';
import { fixedFrame, plainFrame } from '../../../src/physics/stepped/frames.ts';
import { frameAt, positionAt, runFrames } from '../../../src/physics/stepped/run.ts';
import { ALL_FIXES, boxWalls, NO_FIXES } from '../../../src/physics/stepped/world.ts';
import { between, expectVector } from '../arbitraries.ts';

const point = fc.tuple(between(20, 620), between(20, 460));
const scenes = fc
  .record({
    ball: fc.record({
      position: point,
      velocity: fc.tuple(between(0.1, 6.2), between(1, 90)).map(([turn, speed]) => fromAngle(turn, speed)),
      radius: between(4, 16),
    }),
    walls: fc
      .array(fc.record({ from: point, to: point, thickness: fc.constantFrom(0, 0, 12) }), { maxLength: 3 })
      .map((inner) => [...boxWalls(640, 480), ...inner]),
  })
  .filter(({ ball, walls }) => walls.every((wall) => overlap(ball, wall) < 0));

describe('with every fix', () => {
  test.each([
    ['bounce', 1],
    ['bounce', 0.7],
    ['stop', 1],
  ])('%s at e = %d agrees with the exact engine, hit for hit', (response, restitution) => {
    let compared = 0;
    const agree = ({ ball, walls }) => {
      const run = runFrames(ball, { walls, fixes: ALL_FIXES, response, restitution }, 40);
      const exact = new Simulation({
        restitution,
        balls: [{ ...ball, mass: 1, fixed: false }],
        walls: walls.map((wall) => ({ ...wall, response })),
      });
      // Each hit on a rounded end multiplies rounding errors, so only the first dozen are compared.
      const end = Math.min(40, (run.hits[12]?.time ?? Infinity) - 1e-6);
      exact.seek(end);
      const hits = run.hits.filter(({ time }) => time <= end);
      expect(hits.map(({ wall }) => wall)).toEqual(exact.log.map(({ b }) => b.index));
      for (const [i, { time, normal, a }] of exact.log.entries()) {
        expect(hits[i].time).toBeCloseTo(time, 5);
        expectVector(hits[i].normal, normal, 5);
        expectVector(hits[i].after, a.after, 4);
      }
      expectVector(positionAt(run, end), exact.positions(), 4);
      compared += hits.length;
    };
    fc.assert(fc.property(scenes, agree), { numRuns: 300 });
    expect(compared).toBeGreaterThan(200);
  });

  test('slide agrees with the exact engine into a corner', () => {
    const ball = { position: [100, 50], velocity: [12, -5], radius: 8 };
    const walls = boxWalls(640, 480);
    const run = runFrames(ball, { walls, fixes: ALL_FIXES, response: 'slide' }, 60);
    const exact = new Simulation({
      restitution: 1,
      balls: [{ ...ball, mass: 1, fixed: false }],
      walls: walls.map((wall) => ({ ...wall, response: 'slide' })),
    });
    for (const time of [5, 8.5, 30, 60]) {
      exact.seek(time);
      expectVector(positionAt(run, time), exact.positions());
    }
    expectVector(frameAt(run, 60).position, [632, 8]);
  });

  test('a ball with no room between two walls stays put', () => {
    const ball = { position: [8, 50], velocity: [5, 0], radius: 8 };
    expectVector(
      frameAt(runFrames(ball, { walls: boxWalls(16, 99), fixes: ALL_FIXES }, 3), 3).position,
      [8, 50],
    );
  });
});

test.each([
  ['plainFrame', plainFrame, NO_FIXES],
  ['fixedFrame', fixedFrame, ALL_FIXES],
])('%s, as the lessons print it, is what the switches give', (_, frame, fixes) =>
  fc.assert(
    fc.property(scenes, ({ ball, walls }) => {
      const own = { ...ball };
      for (let i = 0; i < 20; i++) frame(own, walls);
      // A gravity of zero takes the engine through its switched hit, not the written-out ones.
      const switched = frameAt(runFrames(ball, { walls, fixes, gravity: [0, 0] }, 20), 20);
      expectVector(own.position, switched.position, 6);
    }),
  ),
);

test('a ball that is pushed out of one wall meets another that was out of its range', () => {
  const upright = (x, thickness) => ({ from: [x, -50], to: [x, 50], thickness });
  const ball = { position: [1, 0], velocity: [0, 0.1], radius: 8 };
  const world = { walls: [upright(0, 40), upright(32, 0)], fixes: ALL_FIXES };
  // Out to 20 + 8 from the first, and then back to 32 − 8 from the second.
  expect(frameAt(runFrames(ball, world, 1), 1).position[0]).toBeCloseTo(24, 9);
});

describe('each fault shows without its fix', () => {
  const wall = { from: [0, 0], to: [100, 0], thickness: 0 };
  const run = (position, velocity, fixes, walls = [wall]) =>
    runFrames({ position, velocity, radius: 8 }, { walls, fixes: { ...NO_FIXES, ...fixes } }, 6);

  test('a ball inside a wall flips every frame, unless it must be approaching', () => {
    expect(run([10, 5], [3, -1], {}).hits.map(({ after }) => after[1])).toEqual([1, -1, 1, -1, 1, -1]);
    expect(run([10, 5], [3, -1], { approaching: true }).hits).toHaveLength(1);
  });

  test('a ball that meets an end goes on along the wall, unless the normal is from the closest point', () => {
    expect(frameAt(run([-20, 0], [5, 0], { approaching: true }), 6).position).toEqual([10, 0]);
    expectVector(
      frameAt(run([-20, 0], [5, 0], { approaching: true, closestPoint: true }), 6).velocity,
      [-5, 0],
    );
  });

  test('a frame ends inside the wall, unless the ball is pushed out', () => {
    expect(overlap(frameAt(run([50, 10], [0, -5], {}), 1), wall)).toBe(3);
    expect(frameAt(run([50, 10], [0, -5], { pushOut: true }), 1).position).toEqual([50, 8]);
  });

  test('a fast ball goes through, unless the time of impact is solved', () => {
    expect(run([50, 14], [0, -24], { ...ALL_FIXES, timeOfImpact: false }).hits).toEqual([]);
    const solved = run([50, 14], [0, -24], ALL_FIXES);
    expect(solved.hits).toMatchObject([{ time: 0.25, wall: 0, position: [50, 8], depth: 0 }]);
    expectVector(positionAt(solved, 0.5), [50, 14]);
    expectVector(frameAt(solved, 1).position, [50, 26]);
  });

  test('a thicker wall only raises the speed that gets through', () => {
    const thick = [{ ...wall, thickness: 10 }];
    expect(run([50, 14], [0, -24], {}, thick).hits).toHaveLength(1);
    expect(run([50, 14], [0, -28], {}, thick).hits).toEqual([]);
  });

  test('a centre exactly on a wall or a peg still gets a unit normal against its motion', () => {
    for (const to of [wall.to, wall.from]) {
      const [hit] = run([0, 9], [0, -9], { closestPoint: true }, [{ ...wall, to }]).hits;
      expect(length(hit.normal)).toBe(1);
      expect(dot(hit.normal, hit.before)).toBeLessThan(0);
    }
  });
});
