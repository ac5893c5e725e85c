import type { Sketch } from '../sketch.ts';
import type { Backing, Frame, Opening } from './messages.ts';
import { pageFonts } from './page-fonts.ts';
import Painter from './painter.worker.ts?worker&inline';

/** A canvas over a figure's own, which a worker paints. It is opaque while down, and transparent once lifted. */
export interface Cover {
  /** Puts it down with this sketch. Says whether it could: a worker takes time to start, and can fail. */
  show(sketch: Sketch, backing: Backing): boolean;
  /** Lifts it once the figure's own canvas has had time to show the same sketch. */
  lift(sketch: Sketch, backing: Backing): void;
  isDown(): boolean;
  close(): void;
}

/** Null where the page may not start a worker, or read its own styles. */
function startPainter(element: HTMLCanvasElement): Worker | null {
  try {
    const opening: Opening = { fonts: pageFonts(), canvas: element.transferControlToOffscreen() };
    const worker = new Painter();
    worker.postMessage(opening, [opening.canvas]);
    return worker;
  } catch {
    return null;
  }
}

export function openCover(under: HTMLCanvasElement): Cover {
  const element = document.createElement('canvas');
  element.style.cssText = 'display: block; width: 100%; height: 100%';
  const host = document.createElement('div');
  host.className = 'cover';
  // This canvas is mostly blank, so a script that looks for the figure's must not find it.
  host.attachShadow({ mode: 'closed' }).append(element);
  const worker = startPainter(element);
  let ready = false;
  let down = false;
  let sent: Backing | null = null;
  let lifting = 0;

  const send = (frame: Frame): void => {
    if (lifting) cancelAnimationFrame(lifting);
    lifting = 0;
    down = frame.sketch !== null;
    worker?.postMessage(frame);
  };
  const show = (sketch: Sketch, backing: Backing): boolean => {
    if (!ready) return false;
    send(
      backing === sent
        ? { sketch }
        : { sketch, backing: { ...backing, lang: document.documentElement.lang } },
    );
    sent = backing;
    return true;
  };
  const close = (): void => {
    ready = down = false;
    worker?.terminate();
    host.remove();
  };
  worker?.addEventListener('message', () => {
    under.after(host);
    ready = true;
  });
  worker?.addEventListener('error', close);

  return {
    show,
    lift(sketch, backing) {
      if (!down) return;
      show(sketch, backing);
      lifting = requestAnimationFrame(() => {
        lifting = requestAnimationFrame(() => send({ sketch: null }));
      });
    },
    isDown: () => down,
    close,
  };
}
