// The JavaScript baseline: the knight, stepping back out of traps, with a Set. It is run and answers as plain.cpp does.
import { processorMs } from './measure.ts';

const moves = [1, -1, 2, -2].flatMap((x) => [1, -1].map((sign) => [x, sign * (3 - Math.abs(x))] as const));

function numberAt(x: number, y: number): number {
  const ring = Math.max(Math.abs(x), Math.abs(y));
  const fromCorner = 2 * ring + x - y;
  return 4 * ring * ring + 1 + (x > -y ? -fromCorner : fromCorner);
}

function walk(limit: number): [squares: number, last: number] {
  const visited = new Set([1]);
  const trail: [number, number][] = [[0, 0]];
  const here = () => trail[trail.length - 1] as [number, number];
  for (let made = 0; made < limit; made++) {
    const [x, y] = here();
    let lowest = Infinity;
    let best: readonly [number, number] | undefined;
    for (const move of moves) {
      const number = numberAt(x + move[0], y + move[1]);
      if (number < lowest && !visited.has(number)) {
        lowest = number;
        best = move;
      }
    }
    if (best) {
      visited.add(lowest);
      trail.push([x + best[0], y + best[1]]);
    } else {
      trail.pop();
    }
  }
  return [visited.size, numberAt(...here())];
}

const start = processorMs();
const answer = walk(Number(process.argv[2]));
console.log(processorMs() - start, ...answer);
