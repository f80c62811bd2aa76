// The path rules as they are written, with no shortcuts, for the engine to be checked against.

export function movesOf(leaps) {
  const moves = new Map();
  for (const [a, b] of leaps.flatMap((leap) => [leap, leap.toReversed()])) {
    for (const x of [a, 0 - a]) for (const y of [b, 0 - b]) moves.set(`${x},${y}`, [x, y]);
  }
  return [...moves.values()];
}

export const knightMoves = movesOf([[1, 2]]);

export function isLegalPath(path, moves = knightMoves) {
  return path.slice(1).every(([x, y], i) => moves.some(([dx, dy]) => x - path[i][0] === dx && y - path[i][1] === dy));
}

/** A queue search. Maps "x,y" to the distance from `source` and the number of shortest ways there. */
export function search(source, moves, mayLand, depth = Infinity) {
  const reached = new Map([[String(source), { distance: 0, ways: 1n }]]);
  const queue = [source];
  for (const [x, y] of queue) {
    const here = reached.get(`${x},${y}`);
    if (here.distance === depth) break;
    for (const next of moves.map(([dx, dy]) => [x + dx, y + dy]).filter(mayLand)) {
      if (!reached.has(String(next))) {
        reached.set(String(next), { distance: here.distance + 1, ways: 0n });
        queue.push(next);
      }
      const there = reached.get(String(next));
      if (there.distance === here.distance + 1) there.ways += here.ways;
    }
  }
  return reached;
}

export function landingRule(board, blocked) {
  const closed = new Set(blocked.map(String));
  const onBoard = (x, y) => board === 'infinite' || (x >= 0 && y >= 0 && x < board[0] && y < board[1]);
  return ([x, y]) => onBoard(x, y) && !closed.has(`${x},${y}`);
}

/** The promised path and the count of all shortest ones; an empty path if there is none within `depth` moves. */
export function solve({ piece, board, blocked, from, to }, depth = Infinity) {
  const moves = movesOf(piece);
  const mayLand = landingRule(board, blocked);
  const arrival = search(from, moves, mayLand, depth).get(String(to));
  if (!arrival) return { path: [], ways: 0n };

  const fromTarget = search(to, moves, mayLand, arrival.distance);
  const apart = ([x, y]) => (x - to[0]) ** 2 + (y - to[1]) ** 2;
  const path = [from];
  for (let left = arrival.distance - 1; left >= 0; left--) {
    const [x, y] = path.at(-1);
    const onward = moves
      .map(([dx, dy]) => [x + dx, y + dy])
      .filter((square) => fromTarget.get(String(square))?.distance === left);
    path.push(onward.sort((a, b) => apart(a) - apart(b) || a[1] - b[1] || a[0] - b[0])[0]);
  }
  return { path, ways: arrival.ways };
}

/** Gives a function from an index to the shortest path in that place of the promised order; past the last, the last. */
export function routeAt({ piece, board, blocked, from, to }) {
  const moves = movesOf(piece);
  const mayLand = landingRule(board, blocked);
  const fromTarget = search(to, moves, (square) => mayLand(square) || String(square) === String(from));
  const apart = ([x, y]) => (x - to[0]) ** 2 + (y - to[1]) ** 2;
  return (index) => {
    const { distance, ways } = fromTarget.get(String(from));
    let toPass = index < ways ? index : ways - 1n;
    const path = [from];
    for (let left = distance - 1; left >= 0; left--) {
      const [x, y] = path.at(-1);
      const onward = moves
        .map(([dx, dy]) => [x + dx, y + dy])
        .filter((square) => fromTarget.get(String(square))?.distance === left)
        .sort((a, b) => apart(a) - apart(b) || a[1] - b[1] || a[0] - b[0]);
      while (fromTarget.get(String(onward[0])).ways <= toPass) toPass -= fromTarget.get(String(onward.shift())).ways;
      path.push(onward[0]);
    }
    return path;
  };
}

/** The textbook search. Gives, for each count of squares taken from 0, the last one `taken` and those `waiting`. */
export function queueSteps({ piece, board, blocked, from, to }) {
  const apart = ([x, y]) => (x - to[0]) ** 2 + (y - to[1]) ** 2;
  const mayLand = landingRule(board, blocked);
  const seen = new Set([String(from)]);
  const queue = [{ square: from, distance: 0 }];
  const steps = [{ waiting: [...queue] }];
  while (queue.length && String(steps.at(-1).taken?.square) !== String(to)) {
    const taken = queue.shift();
    const found = (String(taken.square) === String(to) ? [] : movesOf(piece))
      .map(([dx, dy]) => [taken.square[0] + dx, taken.square[1] + dy])
      .filter((square) => mayLand(square) && !seen.has(String(square)))
      .sort((a, b) => apart(a) - apart(b) || a[1] - b[1] || a[0] - b[0]);
    for (const square of found) seen.add(String(square));
    queue.push(...found.map((square) => ({ square, distance: taken.distance + 1 })));
    steps.push({ taken, waiting: [...queue] });
  }
  return steps;
}

/** Dijkstra's algorithm, or with `isGuided` A*, on a priority queue of tuples. Gives the squares `taken` and the `path`. */
export function bestFirst({ piece, board, blocked, from, to }, isGuided) {
  const [moves, mayLand] = [movesOf(piece), landingRule(board, blocked)];
  const guess = (x, y) => Math.ceil(Math.max(Math.abs(x - to[0]), Math.abs(y - to[1])) / Math.max(...piece.flat()));
  const tuple = (d, [x, y]) => (isGuided ? [d + guess(x, y), -d, x, y] : [d, x, y]);
  const [distance, back, done] = [{ [from]: 0 }, {}, {}];
  const queue = [tuple(0, from)];
  const taken = [];
  while (queue.length && !done[to]) {
    queue.sort((a, b) => a.map((part, i) => part - b[i]).find(Boolean) ?? 0);
    const here = queue.shift().slice(-2);
    if (done[here]) continue;
    done[here] = taken.push(here);
    for (const next of moves.map(([dx, dy]) => [here[0] + dx, here[1] + dy]).filter(mayLand)) {
      if (done[next] || distance[here] + 1 > (distance[next] ?? Infinity)) continue;
      distance[next] = distance[here] + 1;
      back[next] = here;
      queue.push(tuple(distance[next], next));
    }
  }
  return { taken, path: done[to] ? trail(back, to).reverse() : [] };
}

const trail = (back, square) => (square ? [square, ...trail(back, back[square])] : []);

/** Breadth-first search from each end in turn, a level at a time. Gives the same as `bestFirst`. */
export function bothEnds({ piece, board, blocked, from, to }) {
  const mayLand = landingRule(board, blocked);
  const end = (square, goal) => ({ goal, level: [square], back: { [square]: null } });
  const ends = [end(from, to), mayLand(to) || String(to) === String(from) ? end(to, from) : { level: [], back: {} }];
  const taken = [];
  for (let [a, b] = ends; a.level.length; [a, b] = [b, a]) {
    const apart = ([x, y]) => (x - a.goal[0]) ** 2 + (y - a.goal[1]) ** 2;
    for (const here of a.level.splice(0)) {
      taken.push(here);
      if (here in b.back) {
        return { taken, path: [...trail(ends[0].back, here).reverse(), ...trail(ends[1].back, here).slice(1)] };
      }
      const found = movesOf(piece)
        .map(([dx, dy]) => [here[0] + dx, here[1] + dy])
        .filter((square) => mayLand(square) && !(square in a.back))
        .sort((p, q) => apart(p) - apart(q) || p[1] - q[1] || p[0] - q[0]);
      for (const square of found) a.back[square] = here;
      a.level.push(...found);
    }
  }
  return { taken, path: [] };
}

/** The squares closed to the mover. `men` maps "x,y" to a FEN letter. */
export function closedBy(men, isWhite, from, to) {
  const board = { ...men, [from]: undefined };
  const isEnemy = (letter) => letter < 'a' !== isWhite;
  const [straight, slanted] = [movesOf([[0, 1]]), movesOf([[1, 1]])];
  const pawn = slanted.filter(([, dy]) => dy === (isWhite ? -1 : 1));
  const all = [...straight, ...slanted];
  const steps = { k: all, q: all, r: straight, b: slanted, n: knightMoves, p: pawn };
  const closed = [];
  for (const [name, letter] of Object.entries(board).filter(([, man]) => man)) {
    const [x, y] = name.split(',').map(Number);
    if (!isEnemy(letter) || name !== String(to)) closed.push([x, y]);
    for (const [dx, dy] of isEnemy(letter) ? steps[letter.toLowerCase()] : []) {
      for (let n = 1; n <= (/[qrb]/i.test(letter) ? 7 : 1); n++) {
        closed.push([x + n * dx, y + n * dy]);
        if (board[closed.at(-1)]) break;
      }
    }
  }
  return closed;
}
