// The articles under the figure. They use only what a post can: attributes, and the elements' `animateTo`.

import articles from '#articles';

interface Steerable extends HTMLElement {
  animateTo(goal: { move?: string; view?: string; seconds?: number }): Promise<void>;
  fit(): void;
}

/**
 * A step's `data-set` has attributes, as in a link, which replace the last step's. The figure then travels to its
 * `data-move` and `data-view`, in `data-seconds`.
 */
function follow(figure: Steerable, steps: HTMLElement[]): void {
  let current: HTMLElement | undefined;
  const attributesOf = (step?: HTMLElement) => new URLSearchParams(step?.dataset.set);

  function enter(step: HTMLElement): void {
    const [before, after] = [attributesOf(current), attributesOf(step)];
    for (const name of before.keys()) if (!after.has(name)) figure.removeAttribute(name);
    for (const [name, value] of after) if (value !== figure.getAttribute(name)) figure.setAttribute(name, value);
    current = step;
    for (const one of steps) one.classList.toggle('current', one === step);
    const { move, view, seconds } = step.dataset;
    if (!view) figure.fit();
    if (move || view) void figure.animateTo({ move, view, seconds: Number(seconds ?? 1) });
  }

  // The current step is the one that crosses this band of the screen. On a phone the band lies just below the figure.
  const band = matchMedia('(max-width:700px)').matches ? '-72% 0px -18%' : '-45% 0px -45%';
  const reading = new IntersectionObserver(
    (entries) => {
      const step = entries.findLast(({ isIntersecting }) => isIntersecting)?.target as HTMLElement | undefined;
      if (step && step !== current) enter(step);
    },
    { rootMargin: band },
  );
  enter(steps[0] as HTMLElement);
  for (const step of steps) reading.observe(step);
}

/** Fills `about` with every kind's article, hidden. A figure is only a template until its place comes on screen. */
export function addArticles(about: HTMLElement): void {
  about.innerHTML = articles;
  const arriving = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      if (!isIntersecting) continue;
      arriving.unobserve(target);
      const template = target.querySelector('template') as HTMLTemplateElement;
      template.replaceWith(document.importNode(template.content, true));
      const steps = [...(target.closest('article') as HTMLElement).querySelectorAll<HTMLElement>('.step')];
      follow(target.firstElementChild as Steerable, steps);
    }
  });
  for (const place of about.querySelectorAll('article figure')) arriving.observe(place);
}
