/** Makes a change, and calls back with the milliseconds that it takes to render, lay out and paint. */
export function timeShowing(change: () => void, done: (milliseconds: number) => void): void {
  const changed = performance.now();
  change();
  let rendering = 0;
  // React has already queued its render as a microtask.
  queueMicrotask(() => {
    rendering = performance.now() - changed;
  });
  requestAnimationFrame(() => {
    const start = performance.now();
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (): void => {
      port1.close();
      done(rendering + performance.now() - start);
    };
    port2.postMessage(null);
  });
}
