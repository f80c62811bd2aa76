export const reducedMotion = '(prefers-reduced-motion:reduce)';

export const prefersStillness = (): boolean => matchMedia(reducedMotion).matches;
