import { cross, dot, subtract, type Vec } from './vec.ts';

/** A turn whose tangent is smaller than this is rounding. */
const STRAIGHT = 1e-9;

/** The same path, without the points at which it stands still or goes straight on. */
export function cornersOf(points: readonly Vec[]): Vec[] {
  const corners: Vec[] = [];
  for (const point of points) {
    const before = corners[corners.length - 2];
    const last = corners[corners.length - 1];
    if (before && last) {
      const heading = subtract(last, before);
      const onward = subtract(point, last);
      if (Math.abs(cross(heading, onward)) <= STRAIGHT * dot(heading, onward)) corners.pop();
    }
    corners.push(point);
  }
  return corners;
}
