// The dialog that saves the kept games to a file, reads them back, and rescues what is damaged.

import { nothing } from 'lit/html.js';
import downloadIcon from '#icon/outline/download';
import openIcon from '#icon/outline/folder-open';
import { html } from '../../../../element/widgets.ts';
import { openDialog } from '../../../../page/dialog.ts';
import { nextTask, Saver } from '../../../../page/export/files.ts';
import { button } from '../../../../page/widgets.ts';
import { counted } from '../../../../settings/text.ts';
import { keptLinks, keptStore, keptWarning, readKeptFile, writeKeptFile } from '../../plane/page/kept.ts';

export const damageWords = 'Something that this browser stored is damaged, so kept games may be missing.';

/** `onChange` is called when the dialog has changed what is stored. */
export function openKeptDialog(onChange: () => void): void {
  const saver = new Saver(() => dialog.update());
  let outcome = { message: '', isError: false };

  const save = (fileName: string, text: string, type: string) =>
    saver.save({ fileName, write: async () => new Blob([text], { type }) });

  function report(message: string, isError = false): void {
    outcome = { message, isError };
    dialog.update();
    onChange();
  }

  async function read({ target }: Event): Promise<void> {
    const input = target as HTMLInputElement;
    const [file] = input.files ?? [];
    if (!file) return;
    try {
      report(`${await readKeptFile(file, nextTask)} ${keptWarning() ?? ''}`);
    } catch (error) {
      report(`${(error as Error).message} Your kept games are as they were.`, true);
    }
    // The same file may be chosen again once it is mended.
    input.value = '';
  }

  function discard(): void {
    keptStore.discardDamage();
    report('The damaged text is gone.');
  }

  const dialog = openDialog('Your kept games', () => {
    const { length } = keptLinks();
    const { damagedText } = keptStore;
    const saveGames = () =>
      length ? save('knightwalk-games.json', writeKeptFile(), 'application/json') : report('Star a game first.', true);
    const rescue = html`<section class="stack">
      <p class="notice">${damageWords} It has not been deleted, and may still hold their links.</p>
      <div class="buttons">
        ${button('Save the damaged text', downloadIcon, () => save('knightwalk-damaged.txt', damagedText, 'text/plain'))}
        ${button('Delete it', undefined, discard)}
      </div>
    </section>`;
    return html`<section class="stack">
        <p>This browser holds ${counted(length, 'kept game')}. A file takes them to another, and reading one only adds to them.</p>
        <div class="buttons">
          ${button('Save to a file', downloadIcon, saveGames)}
          ${button('Read a file', openIcon, () => document.getElementById('kept-file')?.click())}
          <input id="kept-file" type="file" accept=".json,application/json" hidden @change=${read}>
        </div>
        <p role="status" class=${outcome.isError ? 'error' : 'hint'}>${outcome.message}</p>
      </section>
      ${damagedText ? rescue : nothing}
      ${saver.render()}`;
  });
}
