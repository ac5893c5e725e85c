import type { Palette } from '../palette.ts';
import type { Sketch } from '../sketch.ts';
import type { View } from '../view.ts';

/** All of a frame that seldom changes. */
export interface Backing {
  readonly view: View;
  readonly pixelRatio: number;
  readonly palette: Palette;
  readonly grid: boolean;
}

/** What `new FontFace` needs. */
export interface Font {
  readonly family: string;
  readonly style: string;
  readonly source: string;
}

/** The first message. The worker answers once, when it can paint. */
export interface Opening {
  readonly canvas: OffscreenCanvas;
  readonly fonts: readonly Font[];
}

export interface Frame {
  /** Null makes the cover transparent. */
  readonly sketch: Sketch | null;
  /** Sent only when it has changed. The language picks the forms of kanji. */
  readonly backing?: Backing & { readonly lang: string };
}
