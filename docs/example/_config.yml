# A Jekyll blog with one post. Copy dist/knightwalk.js into assets/, then run: jekyll serve
title: An example blog
theme: minima
baseurl: /blog
permalink: /:year/:title/
