/** Browsers ration canvases, and a page that holds many may be refused one more. */
export class CanvasRefused extends Error {
  constructor() {
    super('The browser has no canvas to spare, so the picture is missing.');
  }
}

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext('2d');
  if (!context) throw new CanvasRefused();
  return context;
}
