import { expect, test } from 'vitest';
import { edit } from '../commands/edit/edit.ts';
import { remove, restore } from '../commands/remove/remove.ts';
import { Library } from '../library/library.ts';
import { build } from './build.ts';
import { planEdit } from './edit.ts';
import { project } from './testing/project.ts';

const MANIFEST = `# The autumn term
defaults: { grid: 2, size: 50, author: Ana }
puzzles:
  # Week 1
  - source: photos/a.png # from the trip
    message: Hello # keep it short

  # Week 2
  - photos/b*.png
  - { source: lists/week.txt, kind: words } # hard
`;

async function built(manifest = MANIFEST) {
  const here = await project(manifest);
  await build(here.manifest);
  async function settled() {
    expect((await build(here.manifest, { check: true })).outOfDate).toEqual([]);
    return here.read('puzzles.yaml');
  }
  return {
    ...here,
    edit: (name, changes) => edit(name, { ...changes, out: here.library }).then(settled),
    remove: (...names) => remove(names, { out: here.library }).then(settled),
    restore: (...names) => restore(names, { out: here.library }).then(settled),
  };
}

test('an edit changes only its own line, and keeps the comments and line ends', async () => {
  const crlf = MANIFEST.replaceAll('\n', '\r\n');
  const here = await built(crlf);
  expect(await here.edit('a', { message: 'Our #1 dad' })).toBe(crlf.replace('Hello', '"Our #1 dad"'));
});

test('edits of a pattern, a name, a kind and a source give what a build from nothing gives', async () => {
  const here = await built();
  await here.edit('b2', { crop: '0,0,100', author: null });
  await here.edit('b2', { name: 'second' });
  await here.edit('b10', { kind: 'jigsaw', pieces: '6' });
  await here.edit('week', { title: 'Fruit, mostly' });
  const text = await here.edit('a', { source: here.path('photos/b10.png'), message: null });
  expect(text).toMatchInlineSnapshot(`
    "# The autumn term
    defaults: { grid: 2, size: 50, author: Ana }
    puzzles:
      # Week 1
      - source: photos/b10.png # from the trip
        message: null # keep it short
        name: a

      # Week 2
      - source: photos/b*.png
        overrides:
          photos/b2.png: { crop: { left: 0, top: 0, side: 100 }, author: null, name: second }
          photos/b10.png: { kind: jigsaw, pieces: 6 }
      - { source: lists/week.txt, kind: words, title: "Fruit, mostly" } # hard
    "
  `);
  expect(here.committed()).toEqual((await built(text)).committed());
});

test('a removal keeps the headings, and can be undone after other changes', async () => {
  const here = await built();
  const text = await here.remove('a', 'b10');
  expect(text).toMatchInlineSnapshot(`
    "# The autumn term
    defaults: { grid: 2, size: 50, author: Ana }
    puzzles:
      # Week 1
      # Week 2
      - source: photos/b*.png
        except: [ photos/b10.png ]
      - { source: lists/week.txt, kind: words } # hard
    "
  `);
  expect(await here.restore()).toBe(MANIFEST);

  here.write({ 'puzzles.yaml': `title: Autumn\n${await here.remove('a', 'b10')}` });
  expect(await here.restore('b10')).not.toMatch(/except|Hello/);
  expect(await here.restore()).toMatch(/^title: Autumn.*Hello # keep it short/s);
});

test('a change that would reach other entries, or clash with one, is refused', async () => {
  const here = await built(
    'puzzles:\n  - &x { source: lists/week.txt, kind: words }\n  - { <<: *x, name: b }\n',
  );
  await expect(planEdit(here.library, 'week', { options: { seed: 1 } })).rejects.toThrow('shares keys');
  await expect(here.remove('week')).rejects.toThrow('shares keys');
  await expect(planEdit(here.library, 'b', { name: 'Week' })).rejects.toThrow('is taken');
});

test('a manifest that is saved during an edit is not overwritten', async () => {
  const here = await built();
  const plan = await planEdit(here.library, 'week', { options: { seed: 1 } });
  here.write({ 'puzzles.yaml': `title: New\n${MANIFEST}` });
  await expect(new Library(here.library).transact(plan.writeTo)).rejects.toThrow('changed meanwhile');
});
