// Fetched when the page first shows a table. It leaves its value on its own script element.
import { TableView } from '../kinds/walk/page/table/view.ts';
import type { StartWorkbench } from '../page/workbench.ts';

const start: StartWorkbench = (host) => new TableView(host);

Object.assign(document.currentScript as HTMLScriptElement, { start });
