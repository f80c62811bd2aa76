import { examplesIn } from '../support/docs.js';
import { expect, test } from '../support/fixtures.js';
import { htmlPage } from '../support/server.js';

// So that a film shows its end at once.
test.use({ reducedMotion: 'reduce', viewport: { width: 800, height: 1400 } });

for (const { title, code, printed } of examplesIn('html')) {
  test(`${title} works as it is written`, async ({ page, serve }) => {
    const site = await serve({ pages: { '/post.html': htmlPage(code) } });
    const logged = [];
    // Software WebGL warns of its own speed, once for each browser.
    page.on('console', (message) => message.text().includes('GL Driver Message') || logged.push(message.text()));
    page.on('pageerror', (error) => logged.push(error.message));
    await page.goto(`${site.url}post.html`);

    const figures = (code.startsWith('<iframe') ? page.frameLocator('iframe') : page).locator(
      'knight-path, knight-walk, knight-game, knight-space, knight-wave',
    );
    await expect(figures).toHaveCount(code.match(/<(knight-(?!story)|iframe)/g).length);
    for (const figure of await figures.all()) {
      await expect(figure.locator('[part=status]')).toContainText(
        / in \d moves|Trapped on \d+|take turns|squares from home|On 10, next 3/,
      );
    }
    await expect.poll(() => logged).toEqual(printed);
    expect(site.missing).toEqual([]);
  });
}
