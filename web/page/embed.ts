import { SettingError } from '../settings/errors.ts';
import { readLink } from '../settings/link.ts';

const main = document.querySelector('main') as HTMLElement;
const notice = main.querySelector('p') as HTMLElement;

function show(): void {
  main.querySelector('knight-path, knight-walk')?.remove();
  try {
    const { puzzle, values, notices } = readLink(location.hash || '#path', ['autoplay', 'controls', 'theme']);
    const { autoplay = 'no', ...settings } = values;
    const element = document.createElement(`knight-${puzzle}`);
    for (const [name, value] of Object.entries(settings)) element.setAttribute(name, value);
    const plays = /^(|1|true|yes|autoplay)$/i.test(autoplay);
    if (!plays && !/^(0|false|no)$/i.test(autoplay)) {
      notices.push(`autoplay: “${autoplay.slice(0, 40)}” is not true or false, and was skipped.`);
    }
    element.toggleAttribute('autoplay', plays);
    notice.textContent = notices.join(' ');
    main.append(element);
  } catch (error) {
    if (!(error instanceof SettingError)) throw error;
    notice.textContent = `This link is damaged. ${error.message}`;
  }
}

addEventListener('hashchange', show);
show();
