import { nextTask } from './export/next-task.ts';

/** Short enough to write without a stall. */
const linesAtOnce = 16_384;

/** A long file, written a part at a time so that the page stays responsive. */
export class TextFile {
  lines = 0;
  private readonly parts: Blob[];

  constructor(header = '') {
    this.parts = [new Blob([header])];
  }

  /** `lineOf` is given the line's index among these, and its index in the file. */
  async append(count: number, lineOf: (index: number, line: number) => string): Promise<void> {
    for (let first = 0; first < count; first += linesAtOnce) {
      let text = '';
      for (let index = first; index < Math.min(count, first + linesAtOnce); index++)
        text += lineOf(index, this.lines++);
      this.parts.push(new Blob([text]));
      await nextTask();
    }
  }

  toBlob(type: string): Blob {
    return new Blob(this.parts, { type });
  }
}
