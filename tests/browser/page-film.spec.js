import { expect, test } from './page.js';

/** Two hops at four a second, and then the end for two. */
const twoHops = { link: '#path?board=5&from=a1&to=e3', headline: 'a1 to e3 in 2 moves', seconds: 2.5 };

async function openFilm(app, link, headline) {
  await app.open(link, headline);
  await app.press('Export');
  await app.show('Video or GIF');
}

/** Decodes a film of the bare 5×5 board, and names the square on which its first and its last frame have the knight. */
const readFilm = (page, { name, bytes }) =>
  page.evaluate(
    async ([isGif, base64]) => {
      const file = await (await fetch(`data:;base64,${base64}`)).blob();
      function knightIn(image) {
        const context = new OffscreenCanvas(100, 100).getContext('2d');
        context.drawImage(image, 0, 0, 100, 100);
        const darkness = (x, y) =>
          context.getImageData(20 * x, 80 - 20 * y, 20, 20).data.filter((value) => value < 70).length;
        const squares = Array.from({ length: 25 }, (_, index) => [index % 5, Math.floor(index / 5)]);
        const [x, y] = squares.sort((a, b) => darkness(...b) - darkness(...a))[0];
        return 'abcde'[x] + (y + 1);
      }
      if (isGif) {
        const decoder = new ImageDecoder({ type: 'image/gif', data: await file.arrayBuffer() });
        await decoder.tracks.ready;
        const { image: first } = await decoder.decode({ frameIndex: 0 });
        const { image: last } = await decoder.decode({ frameIndex: decoder.tracks[0].frameCount - 1 });
        const seconds = (last.timestamp + last.duration) / 1e6;
        return { size: [last.displayWidth, last.displayHeight], seconds, knight: [first, last].map(knightIn) };
      }
      const video = Object.assign(document.createElement('video'), { src: URL.createObjectURL(file) });
      // A seek ends before its frame can be drawn, so it is the frame that is waited for.
      const nextFrame = () =>
        new Promise((resolve, reject) => {
          video.onerror = reject;
          video.requestVideoFrameCallback((_, { mediaTime }) => resolve(mediaTime));
        });
      await nextFrame();
      const knight = [knightIn(video)];
      video.currentTime = video.duration - 0.001;
      while ((await nextFrame()) < video.duration - 0.1);
      knight.push(knightIn(video));
      return { size: [video.videoWidth, video.videoHeight], seconds: video.duration, knight };
    },
    [name.endsWith('.gif'), bytes.toString('base64')],
  );

async function expectFilm(app, button, ending, side) {
  await app.dialog.getByLabel('Caption').uncheck();
  const file = await app.download(button);
  expect(file.name).toBe(`knightwalk-path.${ending}`);
  expect(await readFilm(app.page, file)).toEqual({
    size: [side, side],
    // Rounding may add one frame.
    seconds: expect.closeTo(twoHops.seconds + 0.02, 1),
    knight: ['a1', 'e3'],
  });
}

test('a video and a GIF run from the start to the end, also from file://', async ({ app, page }) => {
  test.slow();
  app.url = new URL('../../dist/index.html', import.meta.url).href;
  await openFilm(app, twoHops.link, twoHops.headline);
  const config = { codec: 'avc1.640028', width: 1080, height: 1080 };
  const { supported } = await page.evaluate((asked) => VideoEncoder.isConfigSupported(asked), config);
  await expectFilm(app, 'Video', supported ? 'mp4' : 'webm', 1080);
  await expectFilm(app, 'GIF', 'gif', 450);
});

test('a browser that cannot encode H.264 makes a WebM', async ({ app, page }) => {
  await page.addInitScript(() => {
    const isSupported = VideoEncoder.isConfigSupported.bind(VideoEncoder);
    VideoEncoder.isConfigSupported = async (config) => (config.codec.startsWith('avc') ? {} : isSupported(config));
  });
  await openFilm(app, twoHops.link, twoHops.headline);
  await expectFilm(app, 'Video', 'webm', 1080);
});

test('a browser with no encoder says that it can make a GIF', async ({ app, page }) => {
  await page.addInitScript(() => delete window.VideoEncoder);
  await openFilm(app, twoHops.link, twoHops.headline);
  await app.press('Video');
  await expect(app.dialog.getByRole('status')).toContainText('It can make a GIF');
});

test('a film shows its progress, and Cancel saves nothing and closes the encoder', async ({ app, page }) => {
  const saved = [];
  page.on('download', (download) => saved.push(download));
  await page.addInitScript(() => {
    const { configure } = VideoEncoder.prototype;
    VideoEncoder.prototype.configure = function (config) {
      window.encoder = this;
      configure.call(this, config);
    };
  });
  await openFilm(app, '#path?from=a1&to=h8&show=search&speed=0.2', /a1 to h8/);
  await app.press('Video');
  await expect(app.dialog.getByRole('progressbar')).toHaveAttribute('value', /^0\.\d/);
  await expect.poll(() => page.evaluate(() => window.encoder?.state)).toBe('configured');
  await app.press('Cancel');
  await expect.poll(() => page.evaluate(() => window.encoder.state)).toBe('closed');
  await expect(app.dialog.getByRole('status')).toHaveText('Cancelled.');
  expect(saved).toEqual([]);
});
