# For https://pre-commit.com. Both hooks always run, since deleting or changing an image can break a puzzle too.
- id: puzzle-tools-validate
  name: Validate puzzles
  description: Checks every .puz file, its images, and puzzles.yaml.
  language: node
  entry: puzzle-tools validate --strict --allow-empty
  pass_filenames: false
  always_run: true
- id: puzzle-tools-build-check
  name: Check that puzzles are built
  description: Fails when the puzzles differ from what puzzles.yaml asks for.
  language: node
  entry: puzzle-tools build --check
  pass_filenames: false
  always_run: true
