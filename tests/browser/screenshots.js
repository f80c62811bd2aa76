/**
 * Compares two screenshots of one size. `greatest` is their greatest difference in any channel of any pixel, and
 * `share` is the share of pixels whose green plainly differs.
 */
export const compareScreenshots = (page, screenshots) =>
  page.evaluate(
    async (files) => {
      const pixelsOf = async (file) => {
        const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${file}`)).blob());
        const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
        context.drawImage(image, 0, 0);
        return context.getImageData(0, 0, image.width, image.height).data;
      };
      const [one, other] = await Promise.all(files.map(pixelsOf));
      const differences = one.map((value, index) => Math.abs(value - other[index]));
      return {
        greatest: differences.reduce((most, difference) => Math.max(most, difference), 0),
        share: differences.filter((difference, index) => index % 4 === 1 && difference > 24).length / (one.length / 4),
      };
    },
    screenshots.map((screenshot) => screenshot.toString('base64')),
  );
