import { InputError } from '../../../schema/errors.ts';
import { quote } from '../../../schema/messages/wording.ts';

/** The GitHub Actions workflow of a collection. Both paths start at the repository's root. */
export function workflow(tarball: string, library: string): string {
  // GitHub would run it as an expression, however it is quoted.
  if (library.includes('${{'))
    throw new InputError('badFolderName', `A workflow cannot name the folder ${quote(library)}. Rename it.`);
  const inLibrary = library === '.' ? '' : `\n        working-directory: ${JSON.stringify(library)}`;
  return `# Checks every pull request, and publishes the default branch to GitHub Pages.
name: Puzzles

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          lfs: true
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Install puzzle-tools
        run: |
          npm install --prefix "$RUNNER_TEMP/tools" --no-audit --no-fund ./${tarball}
          echo "$RUNNER_TEMP/tools/node_modules/.bin" >> "$GITHUB_PATH"
      - name: Make what is not built yet${inLibrary}
        run: puzzle-tools build --format github
      - name: Validate${inLibrary}
        run: puzzle-tools validate --format github
      - name: Export the site${inLibrary}
        run: puzzle-tools export --out "$RUNNER_TEMP/site"
      - uses: actions/upload-pages-artifact@v3
        if: github.event_name != 'pull_request' && github.ref_name == github.event.repository.default_branch
        with:
          path: \${{ runner.temp }}/site

  publish:
    needs: build
    if: github.event_name != 'pull_request' && github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: \${{ steps.deploy.outputs.page_url }}
    steps:
      # A workflow may not turn Pages on by itself. Until the owner has, there is nothing to publish to.
      - id: pages
        uses: actions/configure-pages@v5
        continue-on-error: true
      - id: deploy
        if: steps.pages.outcome == 'success'
        uses: actions/deploy-pages@v4
      - if: steps.pages.outcome != 'success'
        run: echo '::warning title=Not published::Under Settings, Pages, Source, choose GitHub Actions. Then run this workflow again.'
`;
}
