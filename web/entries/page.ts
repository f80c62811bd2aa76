import { startPage } from '../page/page.ts';
import { tabs } from './page-tabs.ts';

startPage(tabs);
