// This is no file of the site: scripts/lib/site.ts runs it, and writes what it makes into index.html.
import { pathPage } from '../kinds/path/page/index.ts';
import { firstScreen } from '../page/first-screen.ts';
import { tabs } from './page-tabs.ts';

export const makeFirstScreen = () => firstScreen(tabs, pathPage);
