/**
 * Walks published in the OEIS, by A-number, as the settings that differ from the classic walk. One with no known end
 * stops where it makes a good picture.
 */
export const presets: Record<string, Record<string, string | number>> = {
  A316667: {},
  A316328: { base: 0 },
  A323808: { trap: 'back', limit: 99_999 },
  A323809: { trap: 'back', base: 0, limit: 99_999 },

  A316588: { numbering: 'diagonal' },
  A316334: { numbering: 'diagonal', base: 0 },
  A323810: { numbering: 'diagonal', trap: 'back', limit: 20_000 },
  A323811: { numbering: 'diagonal', trap: 'back', base: 0, limit: 20_000 },
  A329022: { numbering: 'diamond' },
  A306527: { numbering: 'half-plane' },
  A337170: { numbering: 'zigzag' },
  A344230: { numbering: 'shells' },

  A317106: { piece: 'camel' },
  A317416: { piece: 'giraffe' },
  A317438: { piece: '1,5' },
  A317471: { piece: 'zebra' },
  A317916: { piece: '2,5' },
  A316884: { piece: 'ferz', limit: 1000 },
  A317467: { piece: 'alfil', limit: 1000 },
  A399158: { piece: 'dabbaba', limit: 1000 },
  A316668: { piece: 'king', numbering: 'diagonal', limit: 1000 },
  A316671: { piece: 'ferz', numbering: 'diagonal', limit: 100 },

  A398717: { piece: 'knight+ferz' },
  A398779: { piece: 'knight+alfil' },
  A399160: { piece: 'ferz+alfil', limit: 2000 },
  A398194: { piece: 'knight+dabbaba+ferz', limit: 5000 },
  A399315: { piece: 'knight+dabbaba+alfil', limit: 5000 },
  A396103: { piece: 'knight+dabbaba+ferz+alfil', limit: 5000 },

  A326924: { choose: 'euclidean', base: 0 },
  A328908: { choose: 'taxicab', base: 0 },
  A328909: { choose: 'chebyshev', base: 0 },
  A330008: { choose: 'primes' },
  A335844: { choose: 'divisors' },
  A335816: { choose: 'divisors', piece: 'king' },
  A335856: { choose: 'primes', piece: 'king' },

  A329518: { choose: 'max(crowd,7)' },
  A329519: { choose: 'max(crowd,6)' },
  A362027: { choose: 'abs(n-from)' },
  A343563: { choose: 'digitsum(n)' },
  A333713: { piece: 'king', choose: '-divisors(n)' },
  A333714: { piece: 'king', choose: '-divisors(n); -n' },
  A336092: { piece: 'king', choose: 'divisors(n); -n' },
  A383183: { piece: 'king', choose: 'not prime(n)', base: 0 },
  A358150: { only: 'n > move' },
  A358278: { only: 'max(abs(x),abs(y)) != max(abs(x-dx),abs(y-dy))' },
  A361377: { only: 'gcd(n,from) = 1' },
  A336208: { only: 'not straight' },
  A336038: { piece: 'king', only: 'not straight' },
  A383185: { piece: 'king', only: 'abs(n-from) > 2', base: 0, limit: 1000 },

  A398965: { piece: 'knight+dabbaba', limit: 3e8 },
  A399167: { piece: 'knight+ferz+alfil', limit: 3e8 },
  A323763: { piece: 'gnu', limit: 13e9 },
};
