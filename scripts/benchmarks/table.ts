export const count = (value: number): string => Math.round(value).toLocaleString('en-US');
export const milliseconds = (ms: number): string => `${ms < 20 ? ms.toFixed(1) : count(ms)} ms`;
export const megabytes = (bytes: number): string => `${count(bytes / 1e6)} MB`;
export const times = (ratio: number): string => `${ratio < 20 ? ratio.toFixed(ratio < 5 ? 2 : 1) : count(ratio)}×`;
export const target = (text: string, isMet: boolean): string => `${text}: ${isMet ? 'met' : '**missed**'}`;

/** Begins a Markdown table. Rows are printed as they are measured. */
export function table(title: string, ...headings: string[]): (...cells: string[]) => void {
  const row = (...cells: string[]) => console.log(`| ${cells.join(' | ')} |`);
  console.log(`\n## ${title}\n`);
  row(...headings);
  console.log(`${'|---'.repeat(headings.length)}|`);
  return row;
}
