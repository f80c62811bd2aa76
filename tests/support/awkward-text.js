/** This label is code to Liquid, Hugo, Vue, JSX, Markdown, WordPress and HTML. It has no semicolon, so it can be a mark's. */
export const awkwardText = `{{ 1 }} {% raw %} {{< x >}} [gallery] *a* _b_ \`c\` ~~d~~ $e$ \\" </div> &lt`;
