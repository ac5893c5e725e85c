/** Each is a CSS custom property in theme.css, so text and figure share one colour per quantity. */
export const TONES = ['ink', 'soft', 'incoming', 'normal', 'outgoing', 'construction', 'wrong'] as const;

export type Tone = (typeof TONES)[number];
export type Colour = Tone | 'grid' | 'surface';
export type Palette = Readonly<Record<Colour, string>>;

/** The colours in force at an element, as they are now. */
export function readPalette(element: Element): Palette {
  const style = getComputedStyle(element);
  const names: Colour[] = [...TONES, 'grid', 'surface'];
  return Object.fromEntries(
    names.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]),
  ) as Palette;
}
