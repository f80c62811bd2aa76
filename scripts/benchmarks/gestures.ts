import { settle, type Tab } from './tab.ts';

export const gestures = ['Panning', 'Zooming', 'Scrubbing'] as const;
export type Gesture = (typeof gestures)[number];

/** Runs in the page. One event a frame, there and back: a drag, a zoom to 20 squares across, or the whole scrubber. */
async function perform([gesture, frameCount]: readonly [Gesture, number]): Promise<void> {
  const element = document.querySelector('.figure:not([hidden])') as HTMLElement & { view: string };
  const canvas = element.shadowRoot?.querySelector('canvas') as HTMLCanvasElement;
  const scrubber = element.shadowRoot?.querySelector('input[type=range]') as HTMLInputElement;
  const { x, y, width, height } = canvas.getBoundingClientRect();
  const at = (share: number) => ({
    clientX: x + width * (0.4 + share / 3),
    clientY: y + height * 0.4,
    isPrimary: true,
  });
  const span = () => Number(element.view.split(',')[2]);
  const widest = span();
  const steps: Record<Gesture, (share: number) => void> = {
    Panning: (share) => canvas.dispatchEvent(new PointerEvent('pointermove', at(share))),
    Zooming(share) {
      const factor = (widest * (20 / widest) ** share) / span();
      canvas.dispatchEvent(new WheelEvent('wheel', { ...at(0), ctrlKey: true, deltaY: Math.log(factor) / 0.012 }));
    },
    Scrubbing(share) {
      scrubber.valueAsNumber = Math.round(Number(scrubber.max) * (1 - share));
      scrubber.dispatchEvent(new Event('input'));
    },
  };
  if (gesture === 'Panning') canvas.dispatchEvent(new PointerEvent('pointerdown', at(0)));
  for (let frame = 1; frame <= frameCount; frame++) {
    steps[gesture](1 - Math.abs((2 * frame) / frameCount - 1));
    await new Promise(requestAnimationFrame);
  }
  canvas.dispatchEvent(new PointerEvent('pointercancel'));
}

/** Milliseconds for each frame of a gesture. */
export interface FrameCost {
  /** The main thread's processor time: all of it, and its scripts' share. */
  taskMs: number;
  scriptMs: number;
  /** With the waits for the graphics process. */
  clockMs: number;
}

/** Makes the gesture over the figure on show. */
export async function frameCost(tab: Tab, gesture: Gesture, frames = 120): Promise<FrameCost> {
  const { page } = tab;
  await page.evaluate(() => (document.querySelector('.figure:not([hidden])') as HTMLElement & { fit(): void }).fit());
  await settle(tab);
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const read = async () => (await session.send('Performance.getMetrics')).metrics;
  const before = await read();
  await page.evaluate(perform, [gesture, frames] as const);
  const after = await read();
  await session.detach();
  const spent = (metric: string) => {
    const [from = NaN, to = NaN] = [before, after].map((all) => all.find(({ name }) => name === metric)?.value);
    return (1000 * (to - from)) / frames;
  };
  return { taskMs: spent('TaskDuration'), scriptMs: spent('ScriptDuration'), clockMs: spent('Timestamp') };
}
