import type { TemplateResult } from 'lit/html.js';
import type { Caption } from '../figure/caption.ts';
import type { FigureHandle } from '../figure/handle.ts';
import type { FigureKind, KindTypes } from '../figure/kind.ts';
import type { Link } from '../settings/link.ts';
import type { Palette } from '../view/palette.ts';
import type { Examples } from './examples.ts';
import type { Form } from './form.ts';
import type { Options } from './widgets.ts';
import type { WorkbenchEntry } from './workbench.ts';

/** A file that the Export dialog offers. */
export interface Download {
  label: string;
  fileName: string;
  write(signal: AbortSignal, onProgress: (share: number) => void): Promise<Blob>;
}

export interface Downloads {
  heading: string;
  /** A setting that chooses what the files hold. */
  menu?: { setting: string; label: string; options: Options };
  files: Download[];
  note: string;
}

/** A kind's page half, which no widget includes. */
export interface PageKind<K extends KindTypes = KindTypes> {
  figure: FigureKind<K>;
  /** On its tab. */
  title: string;
  /** The file of `dist/` that defines its element. */
  script: string;
  /** What its tab shows until the reader asks something else. */
  example?: Link['values'];
  /** The first time that its example is shown, it plays from the start. The address says once it is over. */
  opensAsFilm?: boolean;
  /**
   * That film tells a story, whose ending a bare link never gives away: it always plays. Under reduced motion it waits
   * for a press, at the position `waitsAt`.
   */
  story?: { waitsAt: number };
  /** Invites the reader of the first tab to play this kind's film. */
  teaser?: { text: string; label: string };
  /** The two or three things worth touching. */
  form(form: Form<K>): TemplateResult;
  /** All its other fields, which are folded away. */
  rules?(form: Form<K>): TemplateResult[];
  workbench?: WorkbenchEntry;
  examples?: Examples;
  /** The id of the example that has this question, however it was arrived at. */
  exampleOnShow?(figure: FigureHandle<K>): string | undefined;
  /** The sequence of the OEIS that is on show. */
  aNumber?(figure: FigureHandle<K>): string | undefined;
  /** The figure in one sentence, for those who cannot see it. */
  describe(figure: FigureHandle<K>): string;
  /** The frame's caption, with what only the page has room for. */
  caption?(figure: FigureHandle<K>): Caption<K>;
  /** The half-made question that leads to this one, whose entry in the history it then takes. */
  firstStep?(values: Link['values']): Link['values'];
  /** What to call its exported pictures, if it has a name of its own. */
  fileName?(figure: FigureHandle<K>): string | undefined;
  /** Shown with the buttons that export its picture. */
  pictureNote?: string;
  /** More ways to export its picture. */
  pictures?(figure: FigureHandle<K>, palette: Palette): Download[];
  /** Its exports besides pictures. */
  downloads?(figure: FigureHandle<K>): Downloads | undefined;
}
