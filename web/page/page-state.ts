import { SettingError } from '../settings/errors.ts';
import { type LinkReading, nameInLink, readLink, valuesOf, writeLink } from '../settings/link.ts';
import type { Values } from '../settings/setting-texts.ts';
import { Address, type AddressBar } from './address.ts';
import type { Arrival, Tab } from './tab.ts';

const tooLong = 'This question is too long for the address, so a reload would lose it. “Embed” or “Export” keeps it.';

/** The tabs, the notices and the address: the page without its DOM. */
export class PageState {
  /** The tabs that have been loaded. */
  readonly tabs: Tab[] = [];
  /** No tab is active until the first link is opened. */
  active?: Tab;
  notices: string[] = [];
  private readonly address: Address;
  /** Names the edit under way. Consecutive changes with the same name share one history entry. */
  private edit?: string;

  constructor(
    private readonly bar: AddressBar,
    private readonly onChange: () => void,
  ) {
    this.address = new Address(bar);
  }

  add(tab: Tab): void {
    this.tabs.push(tab);
    tab.load(tab.info.example ?? {});
    tab.listen({
      onUpdate: () => {
        this.record();
        this.onChange();
      },
      onEdit: () => this.notify(),
      onRefusal: () => this.checkValid(),
    });
  }

  /** Shows what a link's fragment holds, and says what is wrong with it. One that names no tab opens the `home` tab. */
  open(fragment: string, home: string): void {
    this.edit = undefined;
    for (const { drafts } of this.tabs) drafts.clear();
    let link: LinkReading | undefined;
    let notices: string[] = [];
    try {
      const schemas = this.tabs.map(({ name, info }) => [name, info.schema]);
      if (fragment.length > 1) link = readLink(fragment, Object.fromEntries(schemas));
    } catch (error) {
      if (!(error instanceof SettingError)) throw error;
      notices = [`This link is damaged, so the page shows its first example instead. ${error.message}`];
    }
    const tabNamed = (name?: string) => this.tabs.find((one) => one.name === name);
    const tab = (tabNamed(link?.kind ?? nameInLink(fragment)) ?? tabNamed(home)) as Tab;
    tab.load(link?.values ?? tab.info.example ?? {}, this.bar.readBorrowed());
    this.show(tab, link && !Object.keys(link.values).length ? 'bare link' : 'link');
    const errors = tab.settingErrors.map(({ message }, index) =>
      index ? message : `This link has a wrong value. ${message}`,
    );
    // A link that cannot be read stays in the address, where it can be mended.
    const isClean = !notices.length && !errors.length;
    const clean = writeLink({ kind: tab.name, values: valuesOf(tab.info.schema, tab.settings as object) });
    this.address.opened(errors.length ? fragment : tab.link, isClean ? clean : undefined);
    this.notify(...notices, ...(link?.notices ?? []), ...errors);
  }

  switchTo(tab: Tab): void {
    this.show(tab, 'header');
    this.notify();
    this.record();
  }

  /** `edit` names the setting whose field is being typed in. All that is typed there is one entry in the history. */
  change(values: Values, edit?: string): void {
    this.edit = edit;
    this.active?.edit(values);
    this.record();
  }

  /** Asks a wholly new question, as choosing an example does. */
  replace(values: Values): void {
    this.edit = undefined;
    this.active?.load(values);
    this.notify();
    this.record();
  }

  endEdit(): void {
    this.edit = undefined;
    this.address.endEdit();
    this.onChange();
  }

  /** While a drag is under way or a key is held, no history entry is added. */
  setHeld(isHeld: boolean): void {
    this.address.isHeld = isHeld;
    this.record();
  }

  /** Brings the address up to date at once, so that Back from a link that is being followed finds this very place. */
  flushAddress(): void {
    this.address.flush();
  }

  notify(...notices: string[]): void {
    this.notices = notices;
    this.onChange();
  }

  /** Whether what is on show can be shared or exported. If not, a notice says why. */
  checkValid(): boolean {
    const [error] = this.active?.settingErrors ?? [];
    if (error) this.notify(`Correct this first. ${error.message}`);
    return !error;
  }

  private show(tab: Tab, arrival: Arrival): void {
    this.active = tab;
    tab.show(arrival);
  }

  private record(): void {
    const { active, address, edit } = this;
    // While the reader drags to paint squares, the link is not rebuilt, since the list of squares may be long.
    if (!active || active.settingErrors.length || (address.isHeld && active.isBrushing)) return;
    const { addressFragment: fragment, link, texts, info } = active;
    if (!fragment) return;
    if (address.holds(link)) {
      address.amend(fragment);
      return;
    }
    const firstStep = info.firstStep && writeLink({ kind: info.name, values: info.firstStep(active.values) });
    const fits = address.record({ question: link, fragment, borrowed: texts.borrowed, edit, firstStep });
    this.notify(...(fits ? [] : [tooLong]));
  }
}
