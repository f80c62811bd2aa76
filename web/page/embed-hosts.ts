// The places where a post may live, and the steps that put a figure in each. Words in `backticks` are code.

import {
  type Embedding,
  escapeAddress,
  frameAddress,
  frameFiles,
  frameSnippet,
  hugoSnippet,
  isPrivate,
  jsxSnippet,
  pageAddress,
  pictureSnippet,
  type Sources,
  scriptSnippet,
  vueSnippet,
} from './snippets.ts';

/** One thing for the author to copy. */
export interface Paste {
  /** This names the text, as a field's label does. */
  label: string;
  /** This says where the text goes. */
  words: string;
  text: string;
}

export interface Host {
  name: string;
  /** What the post holds: the element itself, a frame around `embed.html`, or only a picture. */
  holds: 'element' | 'frame' | 'picture';
  /** Where the author puts files of their own, and that folder's address as markup. Without it, a host keeps no files. */
  folder?: { place: string; address(): string };
  /** What a site needs once, before its first figure. */
  setUp?(embedding: Embedding, sources: Sources): Paste;
  label: string;
  words: string;
  /** Gives nothing if the figure's link is too long for this host. */
  write(embedding: Embedding, sources: Sources, page: string): string | undefined;
  note?: string;
}

const besidePost = { place: 'beside your post', address: () => '' };
const inPublic = { place: 'in your site’s `public` folder', address: () => '/' };

/** Unless it is told otherwise, WordPress keeps each month's uploads in a folder. */
const thisMonthsUploads = (): string =>
  `/wp-content/uploads/${new Date().toISOString().slice(0, 7).replace('-', '/')}/`;

const withScript = { holds: 'element', label: 'Script snippet', write: scriptSnippet } as const;

const withLinkedPicture = {
  holds: 'picture',
  label: 'Link',
  words: 'Select the picture there, and give it this link. Or put the link in its caption.',
  write: (embedding, _, page) => pageAddress(embedding, page),
} satisfies Partial<Host>;

const vitePressConfig = (script: string): string =>
  `head: [['script', { src: '${script}', defer: '' }]],
vue: { template: { compilerOptions: { isCustomElement: (tag) => tag.startsWith('knight-') } } },`;

export const hosts = {
  html: { ...withScript, name: 'A web page (HTML)', folder: besidePost, words: 'Paste this into your page.' },
  wordpress: {
    ...withScript,
    name: 'WordPress',
    folder: { place: 'in your site’s Media Library', address: thisMonthsUploads },
    words: 'Add a “Custom HTML” block to your post, and paste this into it.',
    note: 'Some accounts and plans may not add scripts. Readers then get the link, so add a picture too.',
  },
  jekyll: {
    ...withScript,
    name: 'Jekyll',
    folder: { place: 'in your site’s `assets` folder', address: () => '{{ site.baseurl }}/assets/' },
    words: 'Paste this into your post, on a line of its own.',
  },
  hugo: {
    name: 'Hugo',
    holds: 'element',
    folder: { place: 'in your site’s `static` folder', address: () => '/' },
    setUp: () => ({
      label: 'Shortcode',
      words: 'Just once, save this in your site as `layouts/shortcodes/raw.html`.',
      text: '{{ .Inner }}',
    }),
    label: 'Hugo snippet',
    words: 'Paste this into your post, on a line of its own.',
    write: hugoSnippet,
  },
  react: {
    name: 'MDX or React',
    holds: 'element',
    folder: inPublic,
    label: 'JSX snippet',
    words: 'Paste this into your post or component, on a line of its own.',
    write: jsxSnippet,
    note: 'React must be version 19 or later, or must render the page on a server.',
  },
  vue: {
    name: 'VitePress or Vue',
    holds: 'element',
    folder: inPublic,
    setUp: ({ script }, { folder }) => ({
      label: 'Configuration',
      words: 'Once for each kind of figure, add this to the settings in `.vitepress/config.ts`.',
      text: vitePressConfig(folder + script),
    }),
    label: 'Vue snippet',
    words: 'Paste this into your post, on a line of its own.',
    write: vueSnippet,
    note: 'In a plain Vue app, load the script in `index.html`, and give the `vue` settings to Vite’s Vue plugin.',
  },
  iframe: {
    name: 'Anywhere that takes an iframe',
    holds: 'frame',
    folder: besidePost,
    label: 'Iframe snippet',
    words: 'Paste this where your post takes HTML or an embed code.',
    write: frameSnippet,
  },
  notion: {
    name: 'Notion, or an address alone',
    holds: 'frame',
    label: 'Address',
    words: 'In Notion, type `/embed` and paste this. Then drag the frame until it is a little taller than wide.',
    write: (embedding, _, page) => frameAddress(embedding, page),
  },
  substack: { ...withLinkedPicture, name: 'Substack' },
  medium: { ...withLinkedPicture, name: 'Medium' },
  github: {
    name: 'GitHub',
    holds: 'picture',
    folder: { place: 'in your repository, beside the Markdown file', address: () => '' },
    label: 'Markdown snippet',
    words: 'Paste this into the Markdown file, on a line of its own.',
    write: pictureSnippet,
  },
} satisfies Record<string, Host>;

export type HostName = keyof typeof hosts;

/** Reads a folder's address, or that of a file in it. It gives nothing for a place that is not on the web. */
export function readFolder(text: string): string | undefined {
  const address = text
    .trim()
    .replace(/[?#].*/s, '')
    .replace(/(^|\/)[^/]*\.(js|css|html|png|gif)$/i, '$1')
    // A browser would take a site's name with no scheme for the name of a folder.
    .replace(/^(?=[\w-]+(\.[\w-]+)*\.[a-z]{2,}(\/|$))/i, 'https://');
  if (/^(?!https?:\/\/)[a-z][\w+.-]*:|^~|\\/i.test(address)) return undefined;
  return address
    .replace(/[\s"'<>{}]/g, (sign) => (sign === "'" ? '%27' : encodeURIComponent(sign)))
    .replace(/[^/]$/, '$&/');
}

/** What the author has chosen about files. */
export interface FileChoices {
  /** The author keeps a copy of the scripts, and does not load them from this site. */
  wantsCopy: boolean;
  /** The picture's file name, if the author wants one. */
  picture?: string;
  /** The address of the author's folder, if it is not the host's usual one. */
  folder?: string;
}

export interface Recipe {
  /** The files of this site that the author must copy. */
  files: string[];
  setUp?: Paste;
  /** This is absent if the figure's link is too long for the host. */
  paste?: Paste;
}

/** Whether a host can load the figure from the author's own copy of the scripts. */
export const takesCopy = (host: Host): boolean => host.holds !== 'picture' && !!host.folder;

/** Works out what to copy and paste. `page` is this page's address. If readers cannot reach it, the author needs a copy. */
export function recipeFor(host: Host, embedding: Embedding, page: string, choices: FileChoices): Recipe {
  const own = choices.folder ? escapeAddress(choices.folder) : (host.folder?.address() ?? '');
  const standsAlone = takesCopy(host) && isPrivate(page);
  const isCopied = standsAlone || (takesCopy(host) && choices.wantsCopy);
  const sources: Sources = {
    folder: isCopied ? own : escapeAddress(new URL('.', page).href),
    page: standsAlone ? `${own}embed.html` : escapeAddress(page),
    picture: choices.picture && own + choices.picture,
  };
  const needed = standsAlone || host.holds === 'frame' ? frameFiles(embedding) : [embedding.script];
  const text = host.write(embedding, sources, page);
  return {
    files: isCopied ? needed : [],
    setUp: host.setUp?.(embedding, sources),
    paste: text ? { label: host.label, words: host.words, text } : undefined,
  };
}
