import codeIcon from '#icon/outline/code';
import { html } from '../element/html.ts';
import { formatCount } from '../settings/text.ts';
import { copyText, openDialog, selectAll } from './dialog.ts';
import { openEmbedDialog } from './embed-dialog.ts';
import { longestLink, withoutQuery } from './snippets.ts';
import type { Tab } from './tab.ts';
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

/** Says whether the link is on the clipboard. If it is not, the share sheet or a dialog has dealt with it. */
export async function share(tab: Tab): Promise<boolean> {
  const link = withoutQuery(location.href) + (tab.fragment ?? tab.link);
  if (link.length > longestLink) {
    openDialog(
      'This link is too long',
      () => html`<div class="stack">
        <p>
          It would have ${formatCount(link.length)} characters, and links of over ${formatCount(longestLink)}
          get cut short on the way. The script snippet holds the whole figure.
        </p>
        ${button('Get the snippet', codeIcon, () => openEmbedDialog(tab), 'primary')}
      </div>`,
    );
    return false;
  }
  if (await offerToSheet(`Knightwalk: ${tab.kind.title}`, link)) return false;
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
