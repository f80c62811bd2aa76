# A Jekyll blog with one post. Copy knightwalk.js and knightwalk-game.js from dist/ into assets/, then run: jekyll serve
title: An example blog
theme: minima
baseurl: /blog
permalink: /:year/:title/
