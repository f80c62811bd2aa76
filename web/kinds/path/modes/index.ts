import type { ModeName } from '../schema.ts';
import { allRoutesMode } from './all-routes.ts';
import { distancesMode } from './distances.ts';
import { graphMode } from './graph.ts';
import type { Mode } from './mode.ts';
import { practiceMode } from './practice.ts';
import { routeMode } from './route.ts';
import { searchMode } from './search.ts';

export const modes: Record<ModeName, Mode> = {
  path: routeMode,
  all: allRoutesMode,
  distances: distancesMode,
  search: searchMode,
  graph: graphMode,
  practice: practiceMode,
};
