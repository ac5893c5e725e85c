// The frame-stepped engine counts time in frames: a velocity is the move of one frame.
import type { Vec } from '../../math/vec.ts';

/** A frame changes the ball in place, as a game does. */
export interface Ball {
  position: Vec;
  velocity: Vec;
  readonly radius: number;
}

/** A capsule of radius thickness/2. One of no length is a peg. */
export interface Wall {
  readonly from: Vec;
  readonly to: Vec;
  readonly thickness: number;
}

export interface Fixes {
  /** Reflect only when the ball is moving towards the wall. */
  readonly approaching: boolean;
  /** Take the normal from the wall's closest point, not from its face. */
  readonly closestPoint: boolean;
  /** Move an overlapping ball back to where it only touches. */
  readonly pushOut: boolean;
  /** Solve for the moment of the hit, in place of looking once a frame. */
  readonly timeOfImpact: boolean;
}

export const NO_FIXES: Fixes = {
  approaching: false,
  closestPoint: false,
  pushOut: false,
  timeOfImpact: false,
};
export const ALL_FIXES: Fixes = { approaching: true, closestPoint: true, pushOut: true, timeOfImpact: true };

export const RESPONSES = ['bounce', 'slide', 'stop', 'auto'] as const;
export type Response = (typeof RESPONSES)[number];

export interface Rules {
  /** `bounce` by default. */
  readonly response?: Response;
  /** From 0 to 1, and 1 by default. */
  readonly restitution?: number;
  /** The velocity gained in each frame. None by default. */
  readonly gravity?: Vec;
  /** Whether a ball that gravity would keep hopping is laid to rest. True by default. */
  readonly settles?: boolean;
}

export interface World extends Rules {
  readonly walls: readonly Wall[];
  readonly fixes: Fixes;
}

export interface Hit {
  /** In frames. Without the time of impact it is a whole number: the end of the frame. */
  readonly time: number;
  /** The wall's place in `walls`. */
  readonly wall: number;
  /** The ball's centre when the hit was noticed, before any push. */
  readonly position: Vec;
  /** How far the ball was into the wall. */
  readonly depth: number;
  /** Of length 1, on the side of the ball's centre. */
  readonly normal: Vec;
  readonly before: Vec;
  readonly after: Vec;
}

/** A closed box of four thin walls: y = 0, right, y = height, left. */
export function boxWalls(width: number, height: number): Wall[] {
  return [
    { from: [0, 0], to: [width, 0], thickness: 0 },
    { from: [width, 0], to: [width, height], thickness: 0 },
    { from: [width, height], to: [0, height], thickness: 0 },
    { from: [0, height], to: [0, 0], thickness: 0 },
  ];
}
