import type { Chip, Legend } from '../../figure/caption.ts';
import type { FigureState, Frame } from '../../figure/model.ts';
import type { Design } from './design.ts';

/** What is written around a picture. Any part may be empty. */
export interface PosterWords {
  title: string;
  detail: string;
  legend?: Legend;
  /** Only those that explain a colour. */
  chips: Chip[];
}

/** The changes for a still whose picture is not wanted. PosterWords depend on the size, and cost on the resolution. */
export const wordsOnly: Partial<FigureState> = { size: [512, 512], margins: [0, 0], resolution: 1 / 16 };

/** On the page, the scrubber is the legend of colours that stand for time. */
function legendOf({ caption, picture: { timeline } }: Frame, isDark: boolean): Legend | undefined {
  const ofTime = timeline?.ramp && timeline.count ? { ramp: timeline.ramp(isDark), moves: timeline.count } : undefined;
  return caption.legend ?? ofTime;
}

/** The reader's own title moves the headline down, to open the caption. */
export function wordsOf(frame: Frame, { title, theme, hasCaption, hasLegend }: Design): PosterWords {
  const { headline, detail = '', chips = [] } = frame.caption;
  // XML cannot hold control characters.
  const own = title.replace(/[\p{Cc}\ufffe\uffff]/gu, ' ').trim();
  return {
    title: own || (hasCaption ? headline : ''),
    detail: hasCaption ? (own ? `${headline}. ${detail}` : detail).trim() : '',
    legend: hasLegend ? legendOf(frame, theme === 'dark') : undefined,
    chips: hasLegend ? chips.filter(({ colour }) => colour) : [],
  };
}
