import { type Camera, presentationSchema, writeCamera } from '../settings/display.ts';
import { namesIn, type Schema } from '../settings/schema.ts';
import { Attributes, type PropertyValue } from './attributes.ts';
import { captureImage } from './capture.ts';
import type { Figure, FigureHost } from './figure.ts';
import { Shell } from './shell.ts';
import { WalkFigure } from './walk/figure.ts';

const shells = new WeakMap<Element, Shell>();

/** The inside of an element, for the page. No script outside the bundle can reach it. */
export const shellOf = (element: Element): Shell => shells.get(element) as Shell;

function propertyOf(shell: Shell, name: string): PropertyValue {
  const { figure, stage, attributes } = shell;
  shell.settle();
  const isValid = !shell.isWrong(name);
  if (isValid && name === 'view') return writeCamera(stage.goal());
  return isValid && name === 'move' && figure instanceof WalkFigure ? figure.move : attributes.get(name);
}

/** The public face of a figure, as types.ts describes it. */
export function elementFor<Settings extends { view: Camera | null }>(
  schema: Schema<Settings>,
  makeFigure: new (host: FigureHost) => Figure<Settings>,
): CustomElementConstructor {
  const names: string[] = [...namesIn(schema), ...namesIn(presentationSchema)];

  class KnightElement extends HTMLElement {
    static observedAttributes = [...names, 'autoplay'];

    constructor() {
      super();
      shells.set(this, new Shell(this, new Attributes(this, schema), makeFigure) as unknown as Shell);
    }

    connectedCallback(): void {
      // A property that was set before the script arrived hides the class's own.
      for (const name of KnightElement.observedAttributes.filter((one) => Object.hasOwn(this, one))) {
        const value: unknown = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
      shellOf(this).connect();
    }

    disconnectedCallback(): void {
      shellOf(this).disconnect();
    }

    attributeChangedCallback(name: string): void {
      shellOf(this).attributeChanged(name);
    }

    get result(): object | null {
      return shellOf(this).result;
    }

    get autoplay(): boolean {
      return this.hasAttribute('autoplay');
    }

    set autoplay(value: boolean) {
      this.toggleAttribute('autoplay', !!value || (value as unknown) === '');
    }

    play(): void {
      shellOf(this).takeCharge().play();
    }

    pause(): void {
      shellOf(this).takeCharge().pause();
    }

    fit(): void {
      const shell = shellOf(this);
      shell.settle();
      shell.stage.moveTo(null);
      shell.stage.jump();
    }

    toBlob(type = 'image/png'): Promise<Blob> {
      return captureImage(shellOf(this), type);
    }
  }

  for (const name of names) {
    Object.defineProperty(KnightElement.prototype, name, {
      get() {
        return propertyOf(shellOf(this), name);
      },
      set(value) {
        shellOf(this).attributes.set(name, value);
      },
    });
  }
  return KnightElement;
}
