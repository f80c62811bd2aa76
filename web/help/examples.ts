// Runs the help pages' examples. Each runs from the very code that is listed beside it, in a frame of its own, because
// examples are written as whole posts: they search their document, and some scroll it.

/**
 * This stands for the post around an example. Its addresses start at the site's root, where the scripts are. That base
 * is given in full, since Chrome's preloader passes over a relative one in a `srcdoc` and asks for the wrong file.
 */
const post = `<!doctype html><html lang="en"><title>Example</title><base href="${new URL('..', location.href)}">
  <style>
    html { color-scheme: light dark; font: 15px/1.45 system-ui, sans-serif }
    body { margin: 0 }
    iframe { display: block }
  </style><body>`;

const examples = [...document.querySelectorAll('.example')];

function run(example: Element): void {
  const frame = Object.assign(document.createElement('iframe'), {
    title: `Live example ${examples.indexOf(example) + 1}`,
    srcdoc: post + example.querySelector('code')?.textContent,
  });
  example.querySelector('.live')?.append(frame);
}

// Browsers do not defer a `srcdoc` frame under `loading="lazy"`, so this observer does.
const approaching = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      if (!isIntersecting) continue;
      approaching.unobserve(target);
      run(target);
    }
  },
  { rootMargin: '300px' },
);
for (const example of examples) approaching.observe(example);
