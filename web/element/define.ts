import { cameraOnShow, jump, reframe } from '../figure/camera.ts';
import { Figure } from '../figure/figure.ts';
import type { FigureKind, KindTypes } from '../figure/model.ts';
import { pause, play, positionOnShow } from '../figure/playback.ts';
import { viewText } from '../figure/settings.ts';
import { presentationSchema } from '../settings/fields.ts';
import type { PropertyValue } from '../settings/setting-texts.ts';
import { ElementController, type ElementHandle } from './controller.ts';
import { isSupported, tagOf, unsupportedClass } from './host.ts';
import { type StoryFigure, storyClass, storyFigure } from './story.ts';

type ControllerFactory = (element: HTMLElement) => ElementController;

/**
 * Gives a property's value. `view`, `move` and `follow` are read from what is on show, and the others from their texts.
 */
function propertyOf(figure: Figure, name: string): PropertyValue {
  if (!figure.state.texts.isWrong(name)) {
    if (name === 'view') return viewText(figure.state, cameraOnShow(figure));
    if (name === 'move') return positionOnShow(figure);
    if (name === 'follow') return figure.state.follow;
  }
  return figure.state.texts.clean(name);
}

/** Makes a kind's custom element, whose public members are described in types.ts. */
function elementClass(kind: FigureKind): CustomElementConstructor {
  const names = [...Object.keys(kind.schema), ...Object.keys(presentationSchema)];
  const withOwnFigure: ControllerFactory = (element) => new ElementController(element, new Figure(kind));

  return class KnightElement extends HTMLElement {
    static observedAttributes = names;
    readonly #controller: ElementController;

    static {
      for (const name of names) {
        Object.defineProperty(KnightElement.prototype, name, {
          get(this: KnightElement) {
            return propertyOf(this.#controller.figure, name);
          },
          set(this: KnightElement, value: unknown) {
            // Setting `follow` or `autoplay` to false removes its attribute, as with HTML's own boolean attributes.
            const isOff = value === false && ['follow', 'autoplay'].includes(name);
            this.#controller.figure.set({ [name]: isOff ? null : value });
          },
        });
      }
    }

    /** A browser calls this with no argument. `elementOf` passes one, to give the element an existing figure. */
    constructor(makeController = withOwnFigure) {
      super();
      this.#controller = makeController(this);
    }

    connectedCallback(): void {
      // A property that was set before the script arrived hides the class's own.
      for (const name of KnightElement.observedAttributes.filter((one) => Object.hasOwn(this, one))) {
        const value: unknown = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
      this.#controller.connect();
    }

    disconnectedCallback(): void {
      this.#controller.disconnect();
    }

    attributeChangedCallback(name: string, _before: string | null, text: string | null): void {
      this.#controller.attributeChanged(name, text);
    }

    get [storyFigure](): StoryFigure {
      return this.#controller;
    }

    get result(): object | null {
      return this.#controller.result;
    }

    play(): void {
      this.#controller.takeOverPlayback().update(play, this.#controller.figure);
    }

    pause(): void {
      this.#controller.takeOverPlayback().update(pause, this.#controller.figure);
    }

    animateTo(options?: unknown): Promise<void> {
      return this.#controller.animateTo(options);
    }

    fit(): void {
      this.#controller.figure.update((state) => jump(reframe(state)));
    }

    reset(): void {
      this.#controller.figure.reset();
    }

    toBlob(type = 'image/png'): Promise<Blob> {
      return this.#controller.toBlob(type);
    }
  };
}

/** Defines each kind's element and `<knight-story>`, unless a copy of this script already has. */
export function defineElements(kinds: FigureKind[]): void {
  for (const kind of kinds) {
    const tag = tagOf(kind.name);
    if (!customElements.get(tag)) customElements.define(tag, isSupported() ? elementClass(kind) : unsupportedClass());
  }
  if (!customElements.get('knight-story')) customElements.define('knight-story', storyClass());
}

/** Makes an element that shows the caller's figure, which must have no settings yet. */
export function elementOf<K extends KindTypes>(figure: Figure<K>): ElementHandle {
  let handle: ElementController | undefined;
  const makeController: ControllerFactory = (element) => {
    handle = new ElementController(element, figure);
    return handle;
  };
  new (customElements.get(tagOf(figure.kind.name)) as CustomElementConstructor)(makeController);
  return handle as ElementHandle;
}
