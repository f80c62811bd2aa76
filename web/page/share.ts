import codeIcon from '#icon/outline/code';
import { html } from '../element/widgets.ts';
import { formatCount } from '../settings/text.ts';
import { longestLink, withoutQuery } from './address.ts';
import { openDialog, selectAll } from './dialog.ts';
import { button, copyText } from './widgets.ts';

export interface Shared {
  title: string;
  fragment: string;
  /** A line of text that goes before the link. */
  line?: string;
  /** What is offered in place of a link that is too long. */
  embed?(): void;
}

/** Says whether a phone's share sheet took the link, or the reader closed it. */
async function offerToSheet(data: ShareData): Promise<boolean> {
  if (!matchMedia('(pointer:coarse)').matches || !navigator.share) return false;
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    return (error as Error).name === 'AbortError';
  }
}

/** Says whether the link is on the clipboard. If it is not, the share sheet or a dialog has dealt with it. */
export async function share({ title, fragment, line, embed }: Shared): Promise<boolean> {
  const link = withoutQuery(location.href) + fragment;
  if (link.length > longestLink) {
    openDialog(
      'This link is too long',
      () => html`<div class="stack">
        <p>
          It would have ${formatCount(link.length)} characters, and links of over ${formatCount(longestLink)}
          get cut short on the way. ${embed ? 'The script snippet holds the whole figure.' : 'Export it instead.'}
        </p>
        ${embed && button('Get the snippet', codeIcon, embed, 'primary')}
      </div>`,
    );
    return false;
  }
  if (await offerToSheet({ title: `Knightwalk: ${title}`, ...(line && { text: line }), url: link })) return false;
  const text = line ? `${line}\n${link}` : link;
  if (await copyText(text)) return true;
  openDialog(
    'Copy this link',
    () => html`<div class="field">
      <label for="link">This browser did not let the page copy it for you.</label>
      <textarea id="link" class="code" rows="3" readonly autofocus .value=${text} @focus=${selectAll}></textarea>
    </div>`,
  );
  return false;
}
