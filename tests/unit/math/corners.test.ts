import { expect, test } from 'vitest';
import { cornersOf } from '../../../src/math/corners.ts';

const points = (text) => text.split(' ').map((pair) => pair.split(',').map(Number));

test.each([
  ['a straight run is its two ends', '0,0 1,2 2,4 5,10', '0,0 5,10'],
  ['a turn is kept', '0,0 1,0 2,0 2,1 2,2', '0,0 2,0 2,2'],
  ['so is a turn right back', '0,0 2,0 1,0', '0,0 2,0 1,0'],
  ['standing still at a turn does not lose it', '0,0 2,0 2,0 2,0 2,3', '0,0 2,0 2,3'],
  ['nor does standing still at the start', '0,0 0,0 0,0 1,1 2,0', '0,0 1,1 2,0'],
  ['every point of a parabola is a turn', '0,0 1,1 2,4 3,9', '0,0 1,1 2,4 3,9'],
])('%s', (_, path, corners) => expect(cornersOf(points(path))).toEqual(points(corners)));
