/** How many pixels differ plainly between two PNGs of one size. */
export const differingPixels = (page, ...pictures) =>
  page.evaluate(
    async (encoded) => {
      const [a, b] = await Promise.all(
        encoded.map(async (text) => {
          const image = await createImageBitmap(
            new Blob([Uint8Array.from(atob(text), (c) => c.charCodeAt(0))]),
          );
          const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
          context.drawImage(image, 0, 0);
          return context.getImageData(0, 0, image.width, image.height).data;
        }),
      );
      let count = 0;
      for (let i = 0; i < a.length; i += 4)
        if ([0, 1, 2].some((part) => Math.abs(a[i + part] - b[i + part]) > 12)) count++;
      return count;
    },
    pictures.map((bytes) => Buffer.from(bytes).toString('base64')),
  );
