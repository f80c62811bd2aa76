// The articles under the figures are markup alone. This file makes them a part, which loads when the reader nears them.
export { default as articles } from '#articles';
