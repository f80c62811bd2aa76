import type { Values } from '../figure/handle.ts';
import { bookmarkOf, settingsLink } from '../figure/links.ts';
import { SettingError } from '../settings/errors.ts';
import { type LinkReading, readLink, valuesOf, withValues, writeLink } from '../settings/link.ts';
import { Address, type AddressBar } from './address.ts';
import type { Tab } from './tab.ts';

const tooLong = 'This question is too long for the address, so a reload would lose it. “Embed” gives it as a snippet.';

/** The tabs, the notices and the address: the page without its DOM. */
export class PageState {
  active: Tab;
  notices: string[] = [];
  private readonly address: Address;
  private readonly shown = new Set<Tab>();
  /** Names the run of changes under way, which count as one. */
  private edit?: string;

  /** The first tab is the one that the page opens on. */
  constructor(
    readonly tabs: Tab[],
    bar: AddressBar,
    private readonly onChange: () => void,
  ) {
    this.active = tabs[0] as Tab;
    this.address = new Address(bar);
    for (const tab of tabs) {
      tab.load(tab.kind.example ?? {});
      tab.figure.listen({
        onUpdate: () => {
          this.record();
          onChange();
        },
        onEdit: () => this.notify(),
        onRefusal: () => this.checkValid(),
      });
    }
  }

  /** Shows what a link's fragment holds, and says what is wrong with it. */
  open(fragment: string): void {
    this.edit = undefined;
    for (const { drafts } of this.tabs) drafts.clear();
    const first = this.tabs[0] as Tab;
    let link: LinkReading | undefined;
    let notices: string[] = [];
    try {
      const schemas = this.tabs.map(({ name, figure }) => [name, figure.kind.schema]);
      if (fragment.length > 1) link = readLink(fragment, Object.fromEntries(schemas));
    } catch (error) {
      if (!(error instanceof SettingError)) throw error;
      notices = [`This link is damaged, so the page shows its first example instead. ${error.message}`];
    }
    const tab = this.tabs.find(({ name }) => name === link?.kind) ?? first;
    tab.load(link?.values ?? tab.kind.example ?? {});
    this.show(tab, tab.kind.story && link && !Object.keys(link.values).length);
    const errors = tab.settingErrors.map(({ message }, index) =>
      index ? message : `This link has a wrong value. ${message}`,
    );
    // A link that cannot be read stays in the address, where it can be mended.
    const isClean = !notices.length && !errors.length;
    const clean = writeLink({ kind: tab.name, values: valuesOf(tab.figure.kind.schema, tab.settings) });
    this.address.opened(errors.length ? fragment : tab.link, isClean ? clean : undefined);
    this.notify(...notices, ...(link?.notices ?? []), ...errors);
  }

  switchTo(tab: Tab): void {
    this.show(tab);
    this.notify();
    this.record();
  }

  /** Plays a kind's example from its start. */
  playFilm(tab: Tab): void {
    tab.load(tab.kind.example ?? {});
    this.switchTo(tab);
    tab.figure.seek(0);
    tab.figure.play();
  }

  /** `edit` names the setting whose field is being typed in. All that is typed there is one entry in the history. */
  change(values: Values, edit?: string): void {
    this.edit = edit;
    this.active.figure.edit(values);
    this.record();
  }

  /** Asks a wholly new question, as choosing an example does. */
  replace(values: Values): void {
    this.edit = undefined;
    this.active.load(values);
    this.notify();
    this.record();
  }

  endEdit(): void {
    this.edit = undefined;
    this.address.endEdit();
    this.onChange();
  }

  /** While a drag or a key is held, the address waits. */
  setHeld(isHeld: boolean): void {
    this.address.isHeld = isHeld;
    this.record();
  }

  notify(...notices: string[]): void {
    this.notices = notices;
    this.onChange();
  }

  /** Whether the figure can be shared or exported. If not, a notice says why. */
  checkValid(): boolean {
    const [error] = this.active.settingErrors;
    if (error) this.notify(`Correct this first. ${error.message}`);
    return !error;
  }

  private show(tab: Tab, plays = this.isUnseenFilm(tab)): void {
    const { figure, kind } = tab;
    this.active = tab;
    this.shown.add(tab);
    figure.wake();
    if (!plays) return;
    figure.seek(0);
    figure.animate();
    if (kind.story && !figure.state.playhead.playing) figure.seek(kind.story.waitsAt);
  }

  private isUnseenFilm(tab: Tab): boolean {
    return !this.shown.has(tab) && withValues(tab.link, bookmarkOf(tab.figure)) === tab.filmLink;
  }

  private record(): void {
    const { active } = this;
    const { kind, figure } = active;
    if (active.settingErrors.length || figure.frame.isProvisional) return;
    // A stroke of the brush would write its whole list as a link at every square.
    if (this.address.isHeld && figure.frame.brush) return;
    const { fragment } = active;
    if (!fragment) return;
    if (this.address.holds(active.link)) {
      this.address.amend(fragment);
      return;
    }
    const values = kind.firstStep?.(settingsLink(figure).values);
    const fits = this.address.record(
      active.link,
      fragment,
      this.edit,
      values && writeLink({ kind: active.name, values }),
    );
    this.notify(...(fits ? [] : [tooLong]));
  }
}
