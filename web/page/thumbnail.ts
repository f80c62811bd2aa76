import type { TemplateResult } from 'lit/html.js';
import { html } from '../element/html.ts';

/** In CSS pixels. The files have twice as many. */
export const thumbnailSide = 120;

/** Where scripts/thumbnails puts a picture, beside the page. */
export const thumbnailFile = (group: string, name: string): string => `thumbnails/${group}-${name}.webp`;

export const thumbnail = (group: string, name: string): TemplateResult =>
  html`<img alt="" loading="lazy" width=${thumbnailSide} height=${thumbnailSide} src=${thumbnailFile(group, name)}>`;
