// Each kind has a script of its own, which must work alone, beside any other, and in the iframe.
import { classic, classicAnswer, corners, cornersAnswer, expect, expectStatus, test } from './post.js';

const figures = {
  path: { markup: corners, link: '#path?from=a1&to=h8', answer: cornersAnswer },
  walk: { markup: classic, link: '#walk', answer: classicAnswer },
  wave: { markup: '<knight-wave limit="60"></knight-wave>', link: '#wave?limit=60', answer: '52 squares from home' },
};
const scriptTags = (...files) => files.map((file) => `<script src="/${file}" defer></script>`).join('');
const definedKinds = (page) =>
  page.evaluate(() =>
    ['path', 'walk', 'game', 'space', 'wave', 'story'].filter((kind) => customElements.get(`knight-${kind}`)),
  );

for (const [kind, { markup, link, answer }] of Object.entries(figures)) {
  const file = `knightwalk-${kind}.js`;

  test(`${file} alone defines only its own element and the story, and makes no request`, async ({ page, post }) => {
    const site = await post(markup, { head: scriptTags(file) });
    await expectStatus(page.locator(`knight-${kind}`), answer);
    expect(await definedKinds(page)).toEqual([kind, 'story']);
    expect(site.requests).toEqual(['/post/', `/${file}`]);
  });

  test(`the iframe of a ${kind} loads only ${file}`, async ({ page, serve }) => {
    const site = await serve();
    await page.goto(`${site.url}embed.html${link}`);
    await expectStatus(page.locator(`knight-${kind}`), answer);
    expect(site.requests.toSorted()).toEqual(['/embed.css', '/embed.html', '/embed.js', `/${file}`]);
  });
}

const allScripts = ['-path', '-walk', '-game', '-space', '-wave', ''].map((suffix) => `knightwalk${suffix}.js`);

// The first script to define an element wins, so the two orders try each element from both of its scripts.
for (const files of [allScripts, allScripts.toReversed()]) {
  test(`all the scripts work side by side, with ${files[0]} first`, async ({ page, post }) => {
    const games = '<knight-game rings="5"></knight-game><knight-space rings="2"></knight-space>';
    const row = `<div style="display:grid;grid-template-columns:repeat(5,1fr)">${corners}${classic}${figures.wave.markup}${games}</div>`;
    await post(row, { head: scriptTags(...files) });
    for (const [kind, { answer }] of Object.entries(figures))
      await expectStatus(page.locator(`knight-${kind}`), answer);
    const ringsSettled = () =>
      page.locator('knight-game, knight-space').evaluateAll((all) => all.map(({ result }) => result?.rings));
    await expect.poll(ringsSettled).toEqual([5, 2]);
  });
}
