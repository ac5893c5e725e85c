import { closestPoint, contactNormal } from '../../math/closest-point.ts';
import { turnLeft } from '../../math/normal.ts';
import { timeToWall } from '../../math/time-of-impact.ts';
import { distance, dot, length, negate, normalize, subtract, type Vec } from '../../math/vec.ts';
import type { Ball, Wall } from './world.ts';

/** A gap or overlap under this share of the radius is rounding: the ball is just touching. */
export const SKIN = 1e-9;

/** How near the centre can come to the wall's centre line. */
export function reach(ball: Ball, wall: Wall): number {
  return ball.radius + wall.thickness / 2;
}

/** How far the ball is into the wall. Negative when it is clear. */
export function overlap(ball: Ball, wall: Wall): number {
  const Q = closestPoint(wall.from, wall.to, ball.position);
  return reach(ball, wall) - distance(ball.position, Q);
}

function isNear(centre: number, from: number, to: number, margin: number): boolean {
  return centre >= Math.min(from, to) - margin && centre <= Math.max(from, to) + margin;
}

function isNearWall(ball: Ball, wall: Wall, across: number, up: number): boolean {
  const { position } = ball;
  const margin = 1.01 * reach(ball, wall);
  return (
    isNear(position[0], wall.from[0], wall.to[0], margin + across) &&
    isNear(position[1], wall.from[1], wall.to[1], margin + up)
  );
}

/** A quick test on bounding boxes. False means that the ball, unless it turns, cannot touch the wall in this frame. */
export function mayReach(ball: Ball, wall: Wall): boolean {
  return isNearWall(ball, wall, Math.abs(ball.velocity[0]), Math.abs(ball.velocity[1]));
}

/** The walls that a ball which goes from hit to hit could touch in this frame, whichever way it turns. */
export function wallsInRange(ball: Ball, walls: readonly Wall[]): readonly Wall[] {
  const speed = length(ball.velocity);
  const near = walls.filter((wall) => isNearWall(ball, wall, speed, speed));
  // A push out of one wall could carry it to any other.
  return near.some((wall) => overlap(ball, wall) > SKIN * ball.radius) ? walls : near;
}

/** The normal of the face on the ball's side. Wrong at the wall's ends. */
export function faceNormal(ball: Ball, wall: Wall): Vec {
  const n = normalize(turnLeft(subtract(wall.to, wall.from))) ?? [0, 1]; // a peg has no face
  const height = dot(subtract(ball.position, wall.from), n);
  const side = height === 0 ? -dot(ball.velocity, n) : height;
  return side < 0 ? negate(n) : n;
}

/** The normal from the closest point. Right on a face and at an end alike. */
export function closestNormal(ball: Ball, wall: Wall): Vec {
  // A centre that is exactly on the wall has no direction from it.
  return contactNormal(wall.from, wall.to, ball.position) ?? faceNormal(ball, wall);
}

export interface Impact {
  readonly wall: Wall | null;
  readonly time: number;
}

/** The wall that the ball will touch first, and in how many frames. */
export function firstImpact(ball: Ball, walls: readonly Wall[], skip: Wall | null): Impact {
  let first: Impact = { wall: null, time: Infinity };
  for (const wall of walls) {
    const time = timeToWall(ball.position, ball.velocity, wall.from, wall.to, reach(ball, wall));
    if (wall !== skip && time < first.time) first = { wall, time };
  }
  return first;
}
