import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { eventually, hasEnded, PATIENCE } from './eventually.mjs';
import { RESULTS } from './paths.mjs';

const THEMES = {
  dark: ['Dark Modern', 'vs-dark'],
  light: ['Light Modern', 'vs'],
  'high-contrast': ['Dark High Contrast', 'hc-black'],
  'high-contrast-light': ['Light High Contrast', 'hc-light'],
};

/** One try at something that the editor may have been too busy to notice. */
const BRIEFLY = { timeout: 4000 };

/** An editor window, used as a person would: by keyboard and mouse. It holds all of the workbench's selectors. */
export class Editor {
  constructor({ page, folder, logs, close }) {
    Object.assign(this, { page, folder, logs, close });
    page.setDefaultTimeout(PATIENCE);
    this.code = page.locator('.editor-group-container.active .editor-instance .monaco-editor').first();
    this.activeTab = page.locator('.editor-group-container.active .tab.active');
    this.quickInput = page.locator('.quick-input-widget');
    this.selectedChoice = this.quickInput.locator('.monaco-list-row.focused');
    this.actionMenu = page.locator('.action-widget').first();
    this.dialog = page.locator('.monaco-dialog-box');
    this.notifications = page.locator('.notifications-toasts .notification-list-item');
    this.status = page.locator('.statusbar-item[id^="routelens."]');
    this.sideBar = page.locator('.part.sidebar');
    this.webview = page.frameLocator('iframe.webview.ready').frameLocator('#active-frame');
  }

  async ready() {
    await this.page.locator('.statusbar-item[id="status.problems"]').waitFor();
  }

  press(keys) {
    return this.page.keyboard.press(keys);
  }

  /** Inserts text at the cursor as one edit, with no brackets or quotes added. */
  type(text) {
    return this.page.keyboard.insertText(text);
  }

  /** Runs a command from the palette, by its whole title. */
  async command(title) {
    await this.#offer(`>${title}`, title);
    await this.press('Enter');
  }

  /** Chooses an item of the open quick pick. */
  async pick(label) {
    await this.#item(label).click();
  }

  /** Moves to an item of the open quick pick with the arrow keys. */
  async select(label) {
    for (let steps = 0; steps < 20; steps += 1) {
      if (await this.#item(label).and(this.selectedChoice).count()) return;
      await this.press('ArrowDown');
    }
    assert.fail(`${label} could not be selected`);
  }

  /** The text of each item that the open quick pick shows. */
  choices() {
    return this.quickInput.locator('.monaco-list-row').allInnerTexts();
  }

  /** Fills in the open input box or quick pick, without accepting it. */
  fill(text) {
    return this.quickInput.locator('.quick-input-box input').fill(text);
  }

  /** Opens a file, with the cursor at the start of `text` if that is given. `text` must be in the saved file. */
  async open(file, text = '') {
    const source = this.read(file);
    assert.ok(source.includes(text), `${file} does not hold ${text}`);
    const before = source.slice(0, source.indexOf(text)).split('\n');
    const position = { line: before.length, column: before.at(-1).length + 1 };
    await this.#offer(`${file}:${position.line}:${position.column}`, path.basename(file));
    await this.press('Enter');
    await eventually(async () =>
      assert.deepEqual(await this.cursor(), { file: path.basename(file), ...position }),
    );
  }

  async cursor() {
    const file = await this.activeTab.getAttribute('data-resource-name');
    const status = await this.page.locator('[id="status.editor.selection"]').innerText(BRIEFLY);
    const [line, column] = status.match(/\d+/g).map(Number);
    return { file, line, column };
  }

  /** The lines on screen in the active editor, saved or not. */
  visibleText() {
    return this.code.locator('.view-line').evaluateAll((lines) =>
      lines
        .sort((a, b) => a.offsetTop - b.offsetTop)
        .map((line) => line.textContent.replaceAll('\u00a0', ' '))
        .join('\n'),
    );
  }

  /** The file on disk. */
  read(file) {
    return fs.readFileSync(path.join(this.folder, file), 'utf8');
  }

  /** Changes a file behind the editor's back. */
  write(file, text) {
    const target = path.join(this.folder, file);
    fs.mkdirSync(path.dirname(target), { recursive: true });
    fs.writeFileSync(target, text);
  }

  exists(file) {
    return fs.existsSync(path.join(this.folder, file));
  }

  /** The files that hold `text`, in the workspace and in the editor's own folders beside it. */
  filesHolding(text) {
    const search = (folder) =>
      fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
        const file = path.join(folder, entry.name);
        if (entry.isDirectory()) return entry.name === 'extensions' ? [] : search(file);
        return entry.isFile() && fs.readFileSync(file).includes(text) ? [file] : [];
      });
    return search(path.dirname(this.folder));
  }

  /** One line from the clipboard. */
  async clipboard() {
    await this.press('F1');
    await this.fill('');
    await this.press('ControlOrMeta+v');
    const input = this.quickInput.locator('.quick-input-box input');
    await eventually(async () => assert.notEqual(await input.inputValue(), ''));
    const text = await input.inputValue();
    await this.press('Escape');
    return text;
  }

  /** The underlines on screen in the active editor: `info`, `warning` or `error`. */
  squiggles(severity) {
    return this.code.locator(`.squiggly-${severity}`);
  }

  /** Whether the cursor's line has such an underline. */
  async isUnderlined(severity) {
    const row = this.code.locator('.view-overlays > div:has(.current-line)');
    await row.first().waitFor({ state: 'attached' });
    return (await row.locator(`.squiggly-${severity}`).count()) > 0;
  }

  /** The text above each such underline on screen, from the top. */
  underlinedTexts(severity) {
    return this.code.evaluate((code, selector) => {
      const characters = [...code.querySelectorAll('.view-line > span > span')].flatMap(
        ({ firstChild: node }) =>
          (node?.data ?? '').split('').map((character, index) => {
            const range = code.ownerDocument.createRange();
            range.setStart(node, index);
            range.setEnd(node, index + 1);
            const { x, y, width, height } = range.getBoundingClientRect();
            return { character, x: x + width / 2, y: y + height / 2 };
          }),
      );
      return [...code.querySelectorAll(selector)]
        .map((underline) => underline.getBoundingClientRect())
        .sort((a, b) => a.top - b.top)
        .map(({ left, right, top, bottom }) =>
          characters
            .filter(({ x, y }) => x > left && x < right && y > top && y < bottom)
            .map(({ character }) => character.replace('\u00a0', ' '))
            .join(''),
        );
    }, `.squiggly-${severity}`);
  }

  /** The colour of the first token on screen that is `text`. */
  colourOf(text) {
    const token = this.code.locator('.view-line').getByText(text, { exact: true }).first();
    return token.evaluate((span) => span.computedStyleMap().get('color').toString(), null, BRIEFLY);
  }

  async language() {
    return (await this.page.locator('[id="status.editor.mode"]').innerText()).trim();
  }

  /** All that the status item says, with its tooltip. */
  statusText() {
    return this.status.getAttribute('aria-label');
  }

  statusSays(pattern) {
    return eventually(async () => assert.match(await this.statusText(), pattern));
  }

  /** Waits until the active editor has such text on screen. */
  shows(pattern) {
    return eventually(async () => assert.match(await this.visibleText(), pattern));
  }

  async hoverShowsQuickFix() {
    const hover = await this.hover('Quick Fix...');
    const [box, link] = [await hover.boundingBox(), await hover.getByText('Quick Fix...').boundingBox()];
    assert.ok(link.y + link.height <= box.y + box.height + 1, 'The link has scrolled out of the hover.');
    return hover;
  }

  /**
   * Shows the hover at the cursor. Its parts come one by one, so name `text` of the one that matters. An open hover
   * takes in no later diagnostic, and drops its search for fixes when a provider registers, so this opens it again.
   */
  async hover(text) {
    const hover = this.code.locator('.monaco-hover:visible');
    await eventually(async () => {
      if (await hover.count()) await this.press('Escape');
      await this.command('Show or Focus Hover');
      await hover.filter({ hasText: text }).waitFor(BRIEFLY);
    });
    return hover;
  }

  /** Opens the quick-fix menu at the cursor, and moves to the entry that holds `title`. */
  async findQuickFix(title) {
    const rows = this.actionMenu.locator('.monaco-list-row.action');
    await eventually(async () => {
      await this.press('Escape');
      await this.press('ControlOrMeta+.');
      await rows.filter({ hasText: title }).first().waitFor(BRIEFLY);
    });
    const chosen = rows.and(this.page.locator('.focused')).filter({ hasText: title });
    // An overlay on the menu swallows clicks.
    await eventually(async () => {
      if ((await chosen.count()) === 0) await this.press('ArrowDown');
      assert.equal(await chosen.count(), 1);
    });
    return chosen.innerText();
  }

  /** Applies a quick fix at the cursor, and gives its whole title. */
  async quickFix(title) {
    const whole = await this.findQuickFix(title);
    await this.press('Enter');
    return whole;
  }

  /** Waits for a diagnostic of routelens that holds `text` in the Problems view, and closes the view again. */
  async problem(text) {
    const view = this.page.locator('.markers-panel');
    await this.command('Problems: Focus on Problems View');
    // Only the rows on screen are in the page.
    await this.page
      .locator('.part.panel')
      .getByPlaceholder(/^Filter \(e\.g\. text, \*/)
      .fill(text);
    const row = view
      .locator('.monaco-list-row', { has: this.page.locator('.marker-source', { hasText: 'routelens' }) })
      .filter({ hasText: text });
    const problem = await row.first().evaluate((found) => ({
      severity: /codicon-(\w+)/.exec(found.querySelector('.marker-icon .codicon').className)[1],
      line: Number(/\d+/.exec(found.querySelector('.marker-line').textContent)),
    }));
    await this.command('View: Toggle Panel Visibility');
    await view.waitFor({ state: 'hidden' });
    return problem;
  }

  /** Opens the view of servers by its icon, as a user who knows no command would. */
  async showServers() {
    const icon = this.page.locator('.activitybar').getByRole('tab', { name: 'routelens' });
    if ((await icon.getAttribute('aria-selected')) !== 'true') await icon.click();
  }

  /** A row of the side bar's tree, by some of its text. */
  row(text) {
    return this.sideBar.locator('.monaco-list-row', { hasText: text }).first();
  }

  /** Presses one of the buttons that a row shows under the mouse. */
  async rowAction(text, name) {
    await this.row(text).hover();
    await this.row(text).getByRole('button', { name }).click();
  }

  /** The tooltip of a row. Name some of its text in `holding`: that of an icon on the way may still be up. */
  async rowTooltip(text, holding) {
    const tooltip = this.page.locator('.workbench-hover .hover-contents', { hasText: holding });
    await eventually(async () => {
      await this.page.mouse.move(0, 0);
      await this.row(text).locator('.label-name').hover();
      await tooltip.waitFor(BRIEFLY);
    });
    return tooltip;
  }

  /** Trusts the folder by way of the view's row, unless it is trusted already. */
  async grantTrust() {
    const restricted = this.page.locator('[id="status.workspaceTrust"]');
    await this.showServers();
    await this.row('Tools').waitFor();
    if ((await restricted.count()) === 0) return;
    await this.row('Trust This Folder').click();
    await this.page
      .locator('.workspace-trust-editor')
      .getByRole('button', { name: /^Trust\b/ })
      .first()
      .click();
    await restricted.waitFor({ state: 'detached' });
    const modal = this.page.locator('.monaco-modal-editor-block');
    await modal.getByRole('button', { name: /^Close Modal/ }).click();
    await modal.waitFor({ state: 'detached' });
  }

  /** The window that `action` opens on `folder`. It closes with this one. */
  async newWindow(folder, action) {
    const [page] = await Promise.all([this.page.context().waitForEvent('page'), action()]);
    await page.waitForLoadState();
    return new Editor({ page, folder, logs: this.logs, close: () => page.close() });
  }

  /** The process id of each worker that this editor has started, oldest first. */
  workers() {
    const starts = this.log().match(/^.*Worker \d+ started/gm) ?? [];
    return starts.sort().map((line) => Number(/Worker (\d+)/.exec(line)[1]));
  }

  /** Runs `action` on the worker's process id, and waits until exactly one new worker has taken its place. */
  async replaceWorker(action) {
    const before = this.workers();
    await action(before.at(-1));
    await hasEnded(before.at(-1));
    await eventually(() => assert.equal(this.workers().length, before.length + 1));
    await this.statusSays(/of \d+ intents/);
  }

  /** Presses a button of the modal dialog, and gives the dialog's text. */
  async answerDialog(name) {
    const text = await this.dialog.innerText();
    await this.dialog.getByRole('button', { name }).click();
    await this.dialog.waitFor({ state: 'detached' });
    return text;
  }

  /** Waits for a notification that holds `text`, and gives all of its message. */
  notification(text) {
    return this.notifications
      .locator('.notification-list-item-message', { hasText: text })
      .first()
      .textContent();
  }

  /** Opens the list of all notifications. Of several that come in one moment, only three pop up. */
  async allNotifications() {
    await this.command('Notifications: Show Notifications');
    return this.page.locator('.notifications-center .notification-list-item-message');
  }

  /** Runs `action` while the worker answers nothing. Windows cannot pause a process, so there it goes on. */
  async whileWorkerStalls(action) {
    const signal = (name) => process.platform !== 'win32' && process.kill(this.workers().at(-1), name);
    signal('SIGSTOP');
    try {
      await action();
    } finally {
      signal('SIGCONT');
    }
  }

  /** `dark`, `light`, `high-contrast` or `high-contrast-light`. */
  async theme(kind) {
    const [name, className] = THEMES[kind];
    await this.command('Preferences: Color Theme');
    await this.#item(/Modern|2026/).waitFor();
    await this.fill(name);
    await this.#item(name).waitFor();
    await this.press('Enter');
    await this.page.locator(`.monaco-workbench.${className}`).waitFor();
  }

  async reload() {
    await Promise.all([this.page.waitForEvent('load'), this.command('Developer: Reload Window')]);
    await this.ready();
  }

  /** Drops unsaved edits and closes all editors and notifications. */
  async tidy() {
    await this.press('Escape');
    const tabs = this.page.locator('.editor-group-container .tab');
    for (let open = await tabs.count(); open > 0; open -= 1) {
      await this.command('View: Revert and Close Editor');
      await tabs.nth(open - 1).waitFor({ state: 'detached' });
    }
    if ((await this.notifications.count()) > 0) await this.command('Notifications: Clear All Notifications');
  }

  /** Saves a picture of the window in test-results/, and gives its path. */
  async screenshot(name) {
    const file = path.join(RESULTS, `${name.replace(/\W+/g, '-')}.png`);
    await this.page.screenshot({ path: file });
    return file;
  }

  /** What the extension wrote to its output channel, and the extension host's errors. */
  log() {
    const files = fs.existsSync(this.logs) ? fs.readdirSync(this.logs, { recursive: true }) : [];
    const read = (name) =>
      files
        .filter((file) => name.test(file))
        .map((file) => fs.readFileSync(path.join(this.logs, file), 'utf8'));
    const errors = read(/exthost\.log$/).flatMap((text) => text.match(/^.*\[error\].*(\n\s.*)*/gm) ?? []);
    return [...read(/routelens.*\.log$/i), ...errors].join('\n');
  }

  #item(label) {
    const name = this.page.locator('.label-name').getByText(label, { exact: true });
    return this.quickInput.locator('.monaco-list-row', { has: name }).first();
  }

  /** The palette lists only what exists when it opens, so this asks again until `label` is selected. */
  #offer(query, label) {
    return eventually(async () => {
      if (!(await this.quickInput.isVisible())) await this.press('F1');
      const input = this.quickInput.locator('.quick-input-box input');
      await input.fill('?', BRIEFLY);
      await input.fill(query, BRIEFLY);
      await this.#item(label).waitFor(BRIEFLY);
      await this.select(label);
    });
  }
}
