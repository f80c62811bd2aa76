/** Each gives the status more room than the last; see `[data-fit]` in styles/status.css. */
const fits = ['large', 'small', 'small bare', 'tiny bare'];

/** The status has a fixed height, since snippets reserve it. This finds the largest type in which the answer is whole. */
export function fitStatus(status: HTMLElement): void {
  const text = status.firstElementChild as HTMLElement;
  for (const fit of fits) {
    status.dataset.fit = fit;
    if (text.scrollHeight <= text.clientHeight + 1) return;
  }
}
