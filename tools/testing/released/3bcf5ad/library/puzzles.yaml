# Our album
title: Album
listed: true
puzzles:
  - { source: photos/oak.png, grid: 3, size: 50, opens: 2020-01-01 }
  - { source: photos/pond.png, grid: 3, size: 64, message: "Our #1 dad", author: Zoë, mystery: true }
  - { source: lists/space.txt, kind: words, seed: 42 }
  - { source: lists/casa.txt, kind: words, language: es, seed: 7 }
  - { source: photos/hill.png, kind: jigsaw, pieces: 6, opens: 2999-01-01 }
