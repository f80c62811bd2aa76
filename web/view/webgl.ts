// One WebGL 2 context for all the figures of a page, since a browser allows only about sixteen. Each figure draws on it
// in turn, and copies the result to a 2D canvas of its own.

export type GraphicsLack = 'missing' | 'lost';

const changes = new EventTarget();
let context: WebGL2RenderingContext | null | undefined;
/** What was made on the context. A context that is lost and restored has none of it. */
let resources = new Map<object, unknown>();

function open(): WebGL2RenderingContext | null {
  const canvas = document.createElement('canvas');
  for (const type of ['webglcontextlost', 'webglcontextrestored']) {
    canvas.addEventListener(type, (event) => {
      // Or the browser would never restore it.
      event.preventDefault();
      resources = new Map();
      changes.dispatchEvent(new Event('change'));
    });
  }
  return canvas.getContext('webgl2', { antialias: false, depth: false });
}

export const webGl = {
  /** Why there is nothing to draw on, if that is so. */
  lack(): GraphicsLack | undefined {
    if (context === undefined) context = open();
    return context ? (context.isContextLost() ? 'lost' : undefined) : 'missing';
  },

  /** `onChange` is called when `lack` may have changed. */
  watch(onChange: () => void, signal: AbortSignal): void {
    changes.addEventListener('change', onChange, { signal });
  },
};

/** Stands for the context's present life. What was drawn in another may be blank. */
export const webGlLife = (): object => resources;

/** What `make` made on the context, which it does once. Nothing while there is no context. */
export function onWebGl<Resource>(make: (gl: WebGL2RenderingContext) => Resource): Resource | undefined {
  if (webGl.lack() || !context) return undefined;
  if (!resources.has(make)) resources.set(make, make(context));
  return resources.get(make) as Resource;
}
