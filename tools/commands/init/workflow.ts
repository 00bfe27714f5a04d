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
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v6
        with:
          lfs: true
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          package-manager-cache: false
      - name: Install puzzle-tools
        run: |
          npm install --prefix "$RUNNER_TEMP/tools" --no-audit --no-fund ./${tarball}
          echo "$RUNNER_TEMP/tools/node_modules/.bin" >> "$GITHUB_PATH"
      - name: Build new texts, days and lists${inLibrary}
        run: puzzle-tools build --format github
      - name: Validate${inLibrary}
        run: puzzle-tools validate --format github
      # Previews of links need the site's address, which it has once Pages is on.
      - id: pages
        uses: actions/configure-pages@v6
        continue-on-error: true
      - name: Export the site${inLibrary}
        env:
          SITE_URL: \${{ steps.pages.outputs.base_url }}
        run: puzzle-tools export --out "$RUNNER_TEMP/site" \${SITE_URL:+--url "$SITE_URL"}
      - uses: actions/upload-pages-artifact@v5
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
        uses: actions/configure-pages@v6
        continue-on-error: true
      - id: deploy
        if: steps.pages.outcome == 'success'
        uses: actions/deploy-pages@v5
      - if: steps.pages.outcome != 'success'
        run: echo '::warning title=Not published::Under Settings, Pages, Source, choose GitHub Actions. Then run this workflow again.'
`;
}
