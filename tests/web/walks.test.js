import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { LimitError, numberAt, squareOf, walk, walkNumbers } from '../../dist/engine.js';
import { presets } from '../../web/kinds/walk/presets.ts';
import { range, rejectionOf, runScript, termsOf } from '../support/engine.js';
import { knightMoves } from '../support/path-oracle.js';
import { A323469, A323471, A323714 } from '../support/published-tables.js';
import { publishedWalks } from '../support/published-walks.js';
import { numberings } from '../support/walk-oracle.js';

const classic = {
  outcome: 'trapped',
  moves: 2015,
  squares: 2016,
  last: 2084,
  lastSquare: [10, 23],
  largest: 3199,
  traps: 1,
};

describe('the classic walk', () => {
  test('its totals', async () => {
    expect(await walk({})).toStrictEqual(classic);
    expect(await walk()).toStrictEqual(classic);
  });

  test('its terms', async () => {
    const terms = await termsOf({});
    expect(terms.slice(0, 9)).toEqual([1, 10, 3, 6, 9, 4, 7, 2, 5]);
    expect(terms.slice(-3)).toEqual([2880, 2467, 2084]);
    expect(range(1, 3199).find((number) => !terms.includes(number))).toBe(961);
  });

  test('the squares that trap it', async () => {
    const reach = await Promise.all(knightMoves.map(([dx, dy]) => numberAt({ square: [10 + dx, 23 + dy] })));
    expect(reach.sort()).toEqual([1733, 1735, 1903, 1907, 2269, 2273, 2465, 2467]);
  });
});

test('the presets are the 57 published walks', () => {
  expect(Object.keys(presets).sort()).toEqual(Object.keys(publishedWalks).sort());
  expect(Object.keys(presets)).toHaveLength(57);
});

describe.each(Object.entries(publishedWalks))('%s', (preset, { rules, opening, end, bFile }) => {
  test('has the published rules and opening terms', async () => {
    const { limit, ...presetRules } = presets[preset];
    expect(presetRules).toEqual(rules);
    expect(await termsOf({ preset, limit: opening.length - 1 })).toEqual(opening);
  });

  if (!end) {
    test('stops at a limit of its own, 100,000 at most', async () => {
      const result = await walk({ preset });
      expect(result).toMatchObject({ outcome: 'limit', reason: 'moves' });
      expect(result.moves).toBeGreaterThanOrEqual(opening.length);
      expect(result.moves).toBeLessThanOrEqual(100_000);
    });
  } else if (end.squares > 1e8) {
    // scripts/bench runs these to their end.
    test('has a limit that lets it reach its trap', () => {
      expect(presets[preset].limit).toBeGreaterThanOrEqual(end.squares);
    });
  } else {
    test('is trapped with the published totals', async () => {
      expect(await walk({ preset })).toMatchObject({ outcome: 'trapped', ...end });
    });
  }

  if (bFile) {
    test('has the checksum of the published b-file', async () => {
      const lines = (await termsOf({ preset, limit: bFile.terms - 1 })).map(
        (term, index) => `${index + (rules.base ?? 1)} ${term}\n`,
      );
      expect({ terms: lines.length, sha256: createHash('sha256').update(lines.join('')).digest('hex') }).toEqual(bFile);
    });
  }
});

describe('published tables', () => {
  test('A323469 and A323471: the (1,n) leapers', async () => {
    const results = await Promise.all(A323469.map((_, index) => walk({ piece: [1, index + 1], limit: 1e6 })));
    const ifTrapped = (total) => results.map((result) => (result.outcome === 'trapped' ? result[total] : -1));
    expect(ifTrapped('squares')).toEqual(A323469);
    expect(ifTrapped('last')).toEqual(A323471);
  });

  test('A323714: blocking each trap in turn', async () => {
    const blocked = [];
    while (blocked.length < A323714.length) blocked.push((await walk({ blocked })).last);
    expect(blocked).toEqual(A323714);
  });
});

describe('edge cases', () => {
  test('a piece stuck after its last allowed move is trapped', async () => {
    expect(await walk({ limit: 2015 })).toStrictEqual(classic);
    expect(await walk({ limit: 2014 })).toMatchObject({ outcome: 'limit', reason: 'moves', last: 2467, traps: 0 });
  });

  test('a limit of 0 leaves the start', async () => {
    expect(await walk({ limit: 0 })).toMatchObject({ outcome: 'limit', moves: 0, squares: 1, last: 1 });
    expect(await termsOf({ limit: 0, base: 0 })).toEqual([0]);
  });

  test('the default limit is 10,000,000 moves', async () => {
    expect(await walk({ piece: 'wazir' })).toMatchObject({ outcome: 'limit', moves: 1e7, last: 1e7 + 1 });
  });

  test('a blocked start, and blocked squares off the board, change nothing', async () => {
    expect(await walk({ blocked: [1, Number.MAX_SAFE_INTEGER] })).toStrictEqual(classic);
    expect(await walk({ board: 19, blocked: 362 })).toStrictEqual(await walk({ board: 19 }));
  });

  test('a step back is a move and a term, but not a new square', async () => {
    expect((await termsOf({ trap: 'back', limit: 2016 })).slice(-3)).toEqual([2467, 2084, 2467]);
    expect(await walk({ trap: 'back', limit: 2016 })).toMatchObject({ outcome: 'limit', squares: 2016, traps: 1 });
  });

  test('stepping back covers a whole board, and ends on the start', async () => {
    const result = await walk({ trap: 'back', board: 19 });
    expect(result).toMatchObject({ outcome: 'trapped', squares: 361, moves: 720, last: 1, largest: 361 });
  });

  test('a 1×1 board traps at once', async () => {
    expect(await walk({ board: 1 })).toMatchObject({ outcome: 'trapped', moves: 0, squares: 1, lastSquare: [0, 0] });
  });

  test('other settings override a preset', async () => {
    expect(await walk({ preset: 'A316588', numbering: 'spiral' })).toStrictEqual(classic);
  });

  test('base 0 applies to all input and output', async () => {
    expect(await walk({ base: 0, start: 0, blocked: 2083 })).toMatchObject({ last: 2719 });
    expect(await numberAt({ square: [0, 0], base: 0 })).toBe(0);
    expect(await squareOf({ number: 2083, base: 0 })).toEqual([10, 23]);
  });
});

describe('limits', () => {
  test('the (1,1000) leaper reaches its trap', async () => {
    const result = await walk({ piece: '1,1000', limit: 3e7 });
    expect(result).toMatchObject({ outcome: 'trapped', squares: 25_044_590, last: 19555510 });
  });

  test('the coordinate edge is a limit, never a trap', async () => {
    const question = { start: numberings.spiral(29_999_999, 0) };
    expect(await walk(question)).toMatchObject({ outcome: 'limit', reason: 'edge', moves: 0, traps: 0 });
    const error = await rejectionOf(termsOf(question));
    expect(error).toBeInstanceOf(LimitError);
    expect(error.message).toContain('±30,000,000');
  });

  test('running out of memory is a limit, and the engine goes on working', () => {
    // Such long leaps touch many parts of the board and fill none. The flag leaves WebAssembly 26 MB.
    const script = `
      const question = { piece: '0,1000', limit: 1e12 };
      const stopped = await engine.walk(question);
      const error = await (async () => { for await (const _ of engine.walkNumbers(question)); })().catch((e) => e);
      console.log(JSON.stringify([stopped, error.name, error.message, await engine.walk()]));`;
    const [stopped, name, message, next] = JSON.parse(runScript(script, ['--wasm-max-mem-pages=400']));
    expect(stopped).toMatchObject({ outcome: 'limit', reason: 'memory', traps: 0 });
    expect(stopped.moves).toBeGreaterThan(1000);
    expect(stopped.last).toBe(numberings.spiral(...stopped.lastSquare));
    expect([name, message, next]).toEqual(['LimitError', expect.stringContaining('memory cap'), classic]);
  });
});

describe('walkNumbers', () => {
  test.each([65_535, 65_536, 65_537, 200_000])('gives every term once, with a limit of %i', async (limit) => {
    // The wazir follows the spiral itself.
    const terms = await termsOf({ piece: 'wazir', limit });
    expect(terms).toHaveLength(limit + 1);
    expect(terms.every((term, index) => term === index + 1)).toBe(true);
  });

  test('gives chunks that stay valid, and goes only as far as it is read', async () => {
    const chunks = [];
    for await (const chunk of walkNumbers({ piece: 'wazir', limit: 1e12 })) {
      if (chunks.push(chunk) === 5) break;
    }
    await walk({ piece: '1,100' });
    for (const chunk of chunks) expect(chunk).toBeInstanceOf(Float64Array);
    const terms = chunks.flatMap((chunk) => [...chunk]);
    expect(terms.at(-1)).toBe(terms.length);
  });
});
