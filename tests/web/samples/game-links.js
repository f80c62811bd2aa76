/**
 * Links to games. Every release must open each as the same picture: add to this list, and never change or remove an
 * entry. `words` is how the caption begins.
 */
export const sampleGameLinks = [
  { link: '#game', words: 'Red and black knights.' },
  { link: '#game?preset=A392178&move=10&view=0,0,9,9', words: 'Player 2 takes 10.' },
  { link: '#game?players=knight/wazir/camel&fears=2/3/1+2&rings=40', words: 'Thatch.' },
  { link: '#game?turn=leap', words: 'Player 1 lasts longest. Player 2 is trapped on 4242' },
  { link: '#game?turn=colour&players=queen&rings=1&list=owners', words: 'It takes 6 players.' },
  { link: '#game?preset=A342946&limit=9&list=all', words: 'Stopped after 9 moves.' },
  { link: '#game?numbering=hexagonal&players=queen/queen&rings=9', words: 'Two queens.' },
  { link: '#game?numbering=snake&players=%3E1,2rider+wazir&rings=9&move=2', words: 'Player 1 takes 2.' },
];
