import '../elements/index.ts';
import { Page } from './page.ts';

new Page().start();
