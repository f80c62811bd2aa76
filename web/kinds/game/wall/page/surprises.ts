// An endless list of dealt games, without the dull ones and near twins. A seed always gives the same list, however many
// workers there are and wherever the reader scrolls.

import { least, range } from 'd3-array';
import type { Cancel } from '../../../../engine/connection.ts';
import { poolSize } from '../../../../engine/session.ts';
import { seeded } from '../../common/page/deal.ts';
import { dealGame, type Game } from '../../plane/page/tiles.ts';
import type { Appraisal } from '../../plane/tile-session.ts';
import { type Tile, type TileSource, tileOf } from './source.ts';
import { lanesEach, type Picture, type Studio } from './studio.ts';

/**
 * The list is made of decks that are dealt independently, so that a link to any place in it opens quickly. No two tiles
 * of a deck are near twins.
 */
export const deckSize = 48;
/** A browser scrolls only so many pixels. */
export const mostTiles = 100_000;
/** The list reaches this many tiles past the furthest that has been wanted, so that a fling has room. */
const headway = 240;

/** A dealt game that has been sent to the pool. */
interface Candidate {
  game: Game;
  cancel: Cancel;
  appraisal?: Appraisal;
  picture?: Picture;
}

interface Deck {
  /** The numbers of the deals that were chosen, from which each game can be dealt again. */
  chosen: number[];
  /** The fingerprints of those games, until the deck is full. */
  fingerprints: Float32Array[];
  /** How many deals have been chosen or left out. */
  judged: number;
}

const areTwins = (a: Float32Array, b: Float32Array): boolean =>
  a.reduce((sum, trait, index) => sum + (trait - (b[index] as number)) ** 2, 0) < 1;

export class Surprises implements TileSource {
  readonly isOpenEnded = true;
  length = 0;
  private readonly decks = new Map<number, Deck>();
  private wanted = { first: 0, end: 0 };
  /** The wanted tiles that have been found. */
  private readonly tiles = new Map<number, Tile>();
  /** The deck that is being filled, and its next deals in order. */
  private filling?: { index: number; candidates: Candidate[] };

  constructor(
    readonly seed: number,
    private readonly studio: Studio,
  ) {}

  want(first: number, end: number): void {
    this.wanted = { first, end: Math.min(end, mostTiles) };
    this.length = Math.min(Math.max(this.length, end + headway), mostTiles);
    for (const index of this.tiles.keys()) if (index < first || index >= end) this.tiles.delete(index);
    this.fill();
  }

  at(index: number): Tile | undefined {
    const deck = Math.floor(index / deckSize);
    const deal = this.decks.get(deck)?.chosen[index % deckSize];
    if (deal === undefined) return undefined;
    const tile = this.tiles.get(index) ?? tileOf(this.deal(deck, deal));
    this.tiles.set(index, tile);
    return tile;
  }

  private deal(deck: number, number: number): Game {
    return dealGame(seeded(this.seed, deck, number));
  }

  private deckAt(index: number): Deck {
    const deck = this.decks.get(index) ?? { chosen: [], fingerprints: [], judged: 0 };
    this.decks.set(index, deck);
    return deck;
  }

  /** The deck of the missing tile that is fewest tiles from being dealt. */
  private deckToFill(): number | undefined {
    const tilesBefore = (place: number) => (place % deckSize) - this.deckAt(Math.floor(place / deckSize)).chosen.length;
    const missing = range(this.wanted.first, this.wanted.end).filter((place) => tilesBefore(place) >= 0);
    const nearest = least(missing, tilesBefore);
    return nearest === undefined ? undefined : Math.floor(nearest / deckSize);
  }

  /** Keeps a few deals ahead for each worker, since a slow game holds up the judging of those after it. */
  private fill(): void {
    const index = this.deckToFill();
    if (index !== this.filling?.index) {
      for (const { cancel } of this.filling?.candidates ?? []) cancel();
      this.filling = index === undefined ? undefined : { index, candidates: [] };
    }
    if (!this.filling) return;
    const { candidates, index: filled } = this.filling;
    const deck = this.deckAt(filled);
    while (candidates.length < 2 * lanesEach * poolSize()) {
      const game = this.deal(filled, deck.judged + candidates.length);
      const mayBeWanted = filled * deckSize + deck.chosen.length + candidates.length >= this.wanted.first;
      const candidate: Candidate = {
        game,
        cancel: this.studio.audition(game, mayBeWanted, (appraisal, picture) => {
          Object.assign(candidate, { appraisal, picture });
          this.judge(deck, candidates);
          this.fill();
        }),
      };
      candidates.push(candidate);
    }
  }

  /** Chooses or leaves out the deals that have been scored, strictly in order. */
  private judge(deck: Deck, candidates: Candidate[]): void {
    while (candidates[0]?.appraisal && deck.chosen.length < deckSize) {
      const { game, appraisal, picture } = candidates.shift() as Candidate & { appraisal: Appraisal };
      const { score, fingerprint } = appraisal;
      if (score >= 1 && !deck.fingerprints.some((other) => areTwins(fingerprint, other))) {
        deck.chosen.push(deck.judged);
        deck.fingerprints.push(fingerprint);
        if (picture) this.studio.keep(game, picture);
      }
      deck.judged++;
    }
    if (deck.chosen.length === deckSize) deck.fingerprints = [];
  }
}
