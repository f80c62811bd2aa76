import codeIcon from '#icon/outline/code';
import { html } from '../element/widgets.ts';
import { formatCount } from '../settings/text.ts';
import { copyText, openDialog, selectAll } from './dialog.ts';
import { longestLink, withoutQuery } from './snippets.ts';
import { button } from './widgets.ts';

/** Says whether a phone's share sheet took the link, or the reader closed it. */
async function offerToSheet(title: string, url: string): Promise<boolean> {
  if (!matchMedia('(pointer:coarse)').matches || !navigator.share) return false;
  try {
    await navigator.share({ title, url });
    return true;
  } catch (error) {
    return (error as Error).name === 'AbortError';
  }
}

/**
 * Says whether the link is on the clipboard. If it is not, the share sheet or a dialog has dealt with it. `embed` is
 * offered in place of a link that is too long.
 */
export async function share(title: string, fragment: string, embed?: () => void): Promise<boolean> {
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
  if (await offerToSheet(`Knightwalk: ${title}`, link)) return false;
  if (await copyText(link)) return true;
  openDialog(
    'Copy this link',
    () => html`<div class="field">
      <label for="link">This browser did not let the page copy it for you.</label>
      <textarea id="link" class="code" rows="3" readonly autofocus .value=${link} @focus=${selectAll}></textarea>
    </div>`,
  );
  return false;
}
