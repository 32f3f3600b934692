import { expect, type Page } from '@playwright/test';
import { cell, createMemory, dropFiles, PAIRS, test, type } from './app.ts';

/** What is wrong with the controls on screen: one that overlaps another, or that cannot be scrolled to sideways. */
function faultsOnScreen(): string[] {
  const nameOf = (element: Element) => (element.ariaLabel ?? element.textContent).slice(0, 40) || element.outerHTML;
  const faults: string[] = [];
  const controls = document.querySelectorAll('a, button, input, select, textarea, [role="tab"], h2, .legend > li');
  const boxes = [...controls].flatMap((control) => {
    let { left, right, top, bottom, width } = control.getBoundingClientRect();
    if (width <= 1 || !control.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return [];
    if (control.matches('h2') && width < 40 && bottom - top > 40) faults.push(`${nameOf(control)} is squeezed`);
    for (let parent = control.parentElement; parent; parent = parent.parentElement) {
      const { overflowX } = getComputedStyle(parent);
      if (overflowX === 'visible' && parent !== document.documentElement) continue;
      const box = parent.getBoundingClientRect();
      if (box.width <= 1) return [];
      if (overflowX !== 'auto' && right > box.right + 1) faults.push(`${nameOf(control)} is cut off`);
      [left, right] = [Math.max(left, box.left), Math.min(right, box.right)];
      [top, bottom] = [Math.max(top, box.top), Math.min(bottom, box.bottom)];
    }
    return [{ control, left, right, top, bottom }];
  });
  for (const [at, one] of boxes.entries()) {
    for (const other of boxes.slice(at + 1)) {
      const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
      const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
      if (across > 1 && down > 1 && !one.control.contains(other.control)) {
        faults.push(`${nameOf(other.control)} covers ${nameOf(one.control)}`);
      }
    }
  }
  return faults;
}

async function expectClear(app: Page, what: string, widths = [800, 960]) {
  for (const width of widths) {
    await app.setViewportSize({ width, height: 560 });
    await expect.poll(() => app.evaluate(faultsOnScreen), `${what} at ${width} px`).toEqual([]);
  }
}

/** Gives a section something to show, where it starts with nothing. */
const FILLINGS: Record<string, (app: Page) => Promise<void>> = {
  async Browse(app) {
    await app.getByRole('button', { name: 'Filters' }).click();
    await app.getByRole('grid').getByText('Your new coffee machine').dblclick();
  },
  async 'Align documents'(app) {
    const text = (side: number) => PAIRS.map((pair) => pair[side]).join('\n');
    await dropFiles(app, { 'valve.en.txt': text(0), 'valve.fr.txt': text(1) });
    await app.getByRole('button', { name: 'Align', exact: true }).click();
    await app.getByRole('grid', { name: 'Links' }).press('e');
  },
  async Glossary(app) {
    await app.getByRole('button', { name: 'New term' }).click();
    await app.getByLabel('English term').fill('hatch');
  },
  async Alignment(app) {
    await app.getByRole('option', { name: /^#2\b/ }).click();
    await app.getByRole('radiogroup', { name: 'Links to show' }).waitFor();
  },
};

test('nothing covers anything in the smallest window, or beside a long name', async ({ app }) => {
  const show = (screen: string) => app.getByRole('link', { name: screen, exact: true }).click();
  await type(app, 'Unplug the oven before replacing the door seal.');
  for (const name of ['Hiero', 'Channel']) await app.getByRole('button', { name }).click();
  await cell(app, 'Channel').getByRole('listbox').waitFor();
  await cell(app, 'Best').getByRole('option', { name: 'porte' }).click();
  await expectClear(app, 'Compare');
  for (const name of ['Hiero', 'Channel']) await app.getByRole('button', { name }).click();

  await show('Evaluate');
  await app.getByLabel('Segments to hold out').fill('5');
  await app.getByRole('button', { name: 'Run evaluation' }).click();
  await expectClear(app, 'Evaluating');
  await app.locator('.recharts-bar-rectangle').first().waitFor({ state: 'attached' });
  await expectClear(app, 'Evaluate');

  for (const screen of ['Examples', 'Terms', 'Models']) {
    await show(screen);
    const tabs = app.getByRole('tablist', { name: 'Sections' }).getByRole('tab');
    await expect(tabs.first()).toHaveText({ Examples: 'Browse', Terms: 'Glossary', Models: 'Training' }[screen]);
    for (const tab of await tabs.all()) {
      await tab.click();
      await expect(app.locator('.section-panel:visible')).not.toBeEmpty();
      await FILLINGS[await tab.innerText()]?.(app);
      await expectClear(app, await tab.innerText());
    }
  }

  await show('Translate');
  await app.getByRole('button', { name: 'Try the sample document' }).click();
  await app.getByRole('textbox', { name: 'Target of segment 1' }).waitFor();
  await expectClear(app, 'The editor');

  await show('Compare');
  await createMemory(app, 'Acme Household Appliances International, manuals and packaging 2019 to 2026');
  await expectClear(app, 'A long name', [800, 960, 1060, 1200]);
});
