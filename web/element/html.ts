import { Directive, directive, type Part, PartType } from 'lit/directive.js';
import { setCommittedValue } from 'lit/directive-helpers.js';
import { html as litHtml, type TemplateResult } from 'lit/html.js';

/**
 * Lit writes new text into the node that held the old. A browser that translates the page swaps that node for one of
 * its own, and the words would never change again. This has the node replaced instead.
 */
const replacing = directive(
  class extends Directive {
    private text?: unknown;

    render(text: unknown): unknown {
      return text;
    }

    override update(part: Part, [text]: [unknown]): unknown {
      if (part.type === PartType.CHILD && text !== this.text) setCommittedValue(part);
      this.text = text;
      return text;
    }
  },
);

export const html = (strings: TemplateStringsArray, ...values: unknown[]): TemplateResult =>
  litHtml(strings, ...values.map((value) => (typeof value === 'string' ? replacing(value) : value)));
