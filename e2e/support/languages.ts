import { basename, join } from 'node:path';
import { setupI18n } from '@lingui/core';
import { readEntries } from '../../client/i18n/build/catalogues.ts';
import { PSEUDO_LANGUAGE } from '../../client/i18n/languages.ts';
import { expect, test } from './fixtures.ts';

const entries = await readEntries();

/** Gives a language's words for an English message, so that a test can find them on a page. */
export const wordsIn =
  (language) =>
  (english, { context = undefined, ...values } = {}) => {
    const entry = entries.find((each) => each.english === english && each.context === context);
    if (!entry) throw new Error(`no message "${english}" with the context ${context}`);
    const messages = { [language]: { [entry.id]: entry.compile(language) } };
    return setupI18n({ locale: language, messages })._(entry.id, values);
  };

/** The language of the pass over every page. Another can be tried in place of the pseudo-language. */
export const TRIED_LANGUAGE = process.env.MUSTER_LANGUAGE ?? PSEUDO_LANGUAGE;

/** Runs in the page. Words in plain letters that are shown or read aloud, apart from people's. */
function englishWords() {
  const KEPT = 'bdi, [translate="no"], script, style, noscript, textarea, [hidden]';
  const SPOKEN = [
    'aria-label',
    'aria-description',
    'aria-valuetext',
    'alt',
    'title',
    'placeholder',
  ];
  const texts = [...document.querySelectorAll('body *, title')].flatMap((element) => [
    // The placeholder of a field for a code shows the code's shape.
    ...SPOKEN.filter((name) => name !== 'placeholder' || element.translate).map(
      (name) => element.getAttribute(name) ?? '',
    ),
    ...[...element.childNodes].flatMap((node) =>
      node.nodeType === Node.TEXT_NODE && !element.closest(KEPT) ? node.data : [],
    ),
    ...['::before', '::after'].map(
      (part) => /^"(.*)"$/.exec(getComputedStyle(element, part).content)?.[1] ?? '',
    ),
  ]);
  return [...new Set(texts)].filter((text) =>
    /[a-z]{2}/i.test(text.replace(/\u2068.*?\u2069|Muster/g, '')),
  );
}

/** Runs in the page. Text that is cut off, or that sticks out of the box that it is drawn in. */
function overflowingText() {
  const isPainted = (style) =>
    style.backgroundColor !== 'rgba(0, 0, 0, 0)' || parseFloat(style.borderRightWidth) > 0;
  const found = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement: parent } = walker.currentNode;
    // A long name is cut short on purpose.
    if (!/\p{L}/u.test(data) || parent.closest('bdi, .unseen, option, svg')) continue;
    // So is the header's, which leaves its logo where a page's tools need the room.
    if (data === 'Muster') continue;
    if (!parent.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    const text = range.getBoundingClientRect();
    for (let box = parent; box; box = box.parentElement) {
      const style = getComputedStyle(box);
      const { left, right, top, bottom, width } = box.getBoundingClientRect();
      // Text may be scrolled to, or be only for screen readers.
      if (/auto|scroll/.test(style.overflowX) && box.localName !== 'dialog') break;
      if (width <= 1 && style.display !== 'contents') break;
      const scrollsDown = /auto|scroll/.test(style.overflowY) && box.localName !== 'dialog';
      const isClipped = /hidden|clip/.test(style.overflow);
      if (style.display !== 'inline' && (isClipped || isPainted(style))) {
        const across = Math.max(left - text.left, text.right - right);
        // A line's box is a little taller than its letters.
        const down =
          isClipped && !scrollsDown ? Math.max(top - text.top, text.bottom - bottom) - 4 : 0;
        if (Math.max(across, down) > 1) found.push(data);
      }
      if (scrollsDown || /absolute|fixed/.test(style.position)) break;
    }
  }
  return [...new Set(found)];
}

/** Runs in the page. Words that go on in the next line, which in Chinese any may. */
function brokenWords() {
  const found = new Set();
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const parent = node.parentElement;
    // What is one pixel wide is only for screen readers.
    if (parent.closest('.unseen, [translate="no"]') || parent.offsetWidth <= 1) continue;
    for (const { 0: word, index } of node.data.matchAll(/[\p{Ll}\p{Lu}]{2,}/gu)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const lines = [...range.getClientRects()];
      if (lines.some(({ top }) => top > lines[0].top + lines[0].height / 2)) found.add(word);
    }
  }
  return [...found];
}

/** Expects no text that is cut off, no sideways scrolling, and in the pseudo-language no English. */
export async function expectTranslated(page, name) {
  await page.evaluate(() => document.fonts.ready);
  if (process.env.MUSTER_SCREENSHOTS) {
    const file = `${basename(test.info().file, '.spec.ts')}-${name}-${page.viewportSize().width}.png`;
    await page.screenshot({ path: join(process.env.MUSTER_SCREENSHOTS, file), fullPage: true });
  }
  const isPseudo = (await page.locator('html').getAttribute('lang')) === PSEUDO_LANGUAGE;
  const pageWidth = await page.evaluate(() => document.documentElement.scrollWidth);
  const dialogsTooWideBy = await page
    .locator('dialog > *')
    .evaluateAll((parts) => parts.map((part) => part.scrollWidth - part.clientWidth));
  const problems = {
    english: isPseudo ? await page.evaluate(englishWords) : [],
    overflowing: await page.evaluate(overflowingText),
    // The pseudo-language has longer words than any real one.
    broken: isPseudo ? [] : await page.evaluate(brokenWords),
    tooWideBy: Math.max(0, pageWidth - page.viewportSize().width, ...dialogsTooWideBy),
  };
  expect.soft(problems, name).toEqual({ english: [], overflowing: [], broken: [], tooWideBy: 0 });
}
