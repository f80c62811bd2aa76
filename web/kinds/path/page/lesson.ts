// A search as a lesson on the page: the choice of algorithm, its code, and the button that steps through it.

import type { TemplateResult } from 'lit/html.js';
import stepIcon from '#icon/outline/chevron-right';
import { codeListing, html, onActionClick } from '../../../element/widgets.ts';
import type { Action } from '../../../figure/model.ts';
import { positionOnShow, seek } from '../../../figure/playback.ts';
import type { FigureForm } from '../../../page/form.ts';
import { button, type Options } from '../../../page/widgets.ts';
import type { PathTypes } from '../model.ts';
import { lessons } from '../modes/graph-code.ts';
import { algorithmNames } from '../schema.ts';

/** A lesson is taken a step at a time, and a phone's playback row has no room for the button that does that. */
export const nextStep: Action<PathTypes> = {
  id: 'next-step',
  label: 'Next step',
  icon: stepIcon,
  run(state, figure) {
    const position = positionOnShow(figure);
    return seek(state, position < (figure.frame.picture.animation?.length ?? 0) ? position + 1 : 0);
  },
};

const algorithms: Options = algorithmNames.map((name) => [name, lessons[name].label]);

/** The choice of search and its code, while the graph is on show. */
export function lessonFields(form: FigureForm<PathTypes>): TemplateResult | undefined {
  const { listing } = form.figure.frame.controls?.lesson ?? {};
  return (
    listing &&
    html`${form.segments('algorithm', 'Algorithm', algorithms)}
      <div class="wide code">
        ${codeListing(listing)} ${button(nextStep.label, stepIcon, onActionClick(form.figure, nextStep), 'next-step')}
      </div>`
  );
}
