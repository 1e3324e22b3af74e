import {
  button,
  caption,
  chooseFile,
  downloaded,
  expect,
  expectAccessible,
  fromMenu,
  openLab,
  slider,
} from './fixtures.ts';
import { goToSlide, invitation, lecture, question, room, test, verdict } from './lecture.ts';

test('nothing is sent after a stop, and presenting again goes on in the room', async ({
  page,
  phone,
}) => {
  const sent: string[] = [];
  page.on('websocket', (socket) =>
    socket.on('framesent', (frame) => sent.push(`${frame.payload}`)),
  );
  await page.goto('#/lesson/maze');
  const link = await lecture(page, phone);
  await goToSlide(page, 3);
  await expect(question(phone)).toBeVisible();

  await button(page, 'Stop presenting').click();
  const before = sent.length;
  await page.keyboard.press('PageDown');
  await expect(verdict(page)).toContainText('The answer');
  await expect(room(phone)).toHaveText('Waiting for the presenter');
  await page.reload();
  await expect(room(page)).toHaveText('Room paused');
  await goToSlide(page, 7);
  await expect(slider(page)).not.toHaveValue('9');
  expect(sent.slice(before)).toEqual([]);
  await expect(slider(phone)).toHaveValue('3');
  await expect(verdict(phone)).toHaveText('');

  await button(page, 'Present').click();
  await expect(page.getByText('Sending to')).toBeVisible();
  await expect(slider(phone)).toHaveValue(await slider(page).inputValue());
  expect(await invitation(page)).toBe(link);
});

test('a vote is one for each follower, and outlasts reloads, Page Up and a closed tab', async ({
  page,
  phone,
  context,
}) => {
  await page.goto('#/lesson/maze');
  const link = await lecture(page, phone);
  await goToSlide(page, 3);
  await button(phone, '(1,2) east').click();
  await expect(button(page, '(1,2) east 1 vote')).toBeVisible();
  await page.reload();
  await expect(button(page, '(1,2) east 1 vote')).toBeVisible();
  await page.keyboard.press('PageUp');
  await expect(question(phone)).toHaveCount(0);
  await goToSlide(page, 3);
  await expect(button(page, '(1,2) east 1 vote')).toBeVisible();
  await phone.reload();
  await expect(button(phone, '(1,2) east')).toHaveAttribute('aria-pressed', 'true');

  const second = await phone.context().newPage();
  await second.goto(link);
  await button(second, '(2,1) south').click();
  await expect(button(page, '(2,1) south 1 vote')).toBeVisible();
  await expect(button(page, '(1,2) east 0 votes')).toBeVisible();
  await expect(button(phone, '(2,1) south')).toHaveAttribute('aria-pressed', 'true');
  await second.close();

  const address = page.url();
  await page.close({ runBeforeUnload: true });
  await expect(room(phone)).toHaveText('Waiting for the presenter');
  // The lecturer's own look at the class's link must not take the presenter's seat.
  const preview = await context.newPage();
  await preview.goto(link);
  await expect(room(preview)).toHaveText('Waiting for the presenter');
  const reopened = await context.newPage();
  await reopened.goto(address);
  await expect(button(reopened, '(2,1) south 1 vote')).toBeVisible();
  expect(await invitation(reopened)).toBe(link);

  await preview.goto('#/maze');
  await button(preview, 'Present').click();
  await expect(room(reopened)).toContainText('another tab');
  await expect(slider(phone)).toHaveValue('0');
});

test('a phone keeps the question and Rejoin in sight, and scores its answers', async ({
  page,
  phone,
}) => {
  await page.goto('#/lesson/maze');
  const link = await lecture(page, phone);
  await goToSlide(page, 2);
  await expect(phone.getByRole('region', { name: 'Code' })).toBeVisible();
  await phone.evaluate(() => scrollTo(0, 2000));
  await expect.poll(() => phone.evaluate(() => scrollY)).toBeGreaterThan(100);
  await goToSlide(page, 3);
  await expect(question(phone)).toBeInViewport({ ratio: 1 });
  await expect(slider(phone)).toHaveValue('3');
  await expectAccessible(phone);
  await button(phone, '(2,1) south').click();
  await page.keyboard.press('PageDown');
  await expect(verdict(phone)).toContainText('Right.');

  await goToSlide(page, 5);
  await expect(question(phone)).toContainText('At what depth');
  await question(phone).getByRole('button').last().click();
  await expect(question(page).getByText('1 vote')).toBeVisible();
  // The phone sleeps through the answer.
  await phone.goto('about:blank');
  await page.keyboard.press('PageDown');
  await goToSlide(page, 6);
  await phone.goto(link);
  await expect(slider(phone)).toHaveValue(await slider(page).inputValue());

  await phone.getByRole('region', { name: 'Board' }).click();
  await phone.evaluate(() => scrollTo(0, 2000));
  await expect.poll(() => phone.evaluate(() => scrollY)).toBeGreaterThan(100);
  await expect(room(phone)).toHaveText('On your own');
  await expect(button(phone, 'Rejoin')).toBeInViewport({ ratio: 1 });

  await button(phone, 'Leave').click();
  await button(phone, 'Predict').click();
  await expect(phone.getByLabel('Score')).toHaveText('1 of 2 right');
  const csv = String(await downloaded(phone, () => button(phone, 'Save CSV').click()));
  expect(csv).toMatch(/,maze,.*,room,3,.*"\(2,1\) south","\(2,1\) south",1/);
});

test('a room follows a lesson on a program and a saved Java run, and the phone runs nothing', async ({
  page,
  phone,
}) => {
  const workers: string[] = [];
  phone.on('worker', (worker) => workers.push(worker.url()));
  await page.goto('#/');
  await page.getByRole('link', { name: 'Recursion and the stack' }).click();
  await lecture(page, phone);
  await goToSlide(page, 5);
  await expect(phone.locator('.line-next')).toHaveText('function fib(n) {');
  await expect(phone.getByRole('tabpanel', { name: 'Memory' })).toContainText('line 3');
  await button(phone, '0').click();
  await expect(button(page, '0 1 vote')).toBeVisible();
  await page.keyboard.press('PageDown');
  await expect(verdict(phone)).toContainText('Right.');
  await goToSlide(page, 9);
  await expect(caption(phone)).toContainText('Now memo[3] is 2');

  // `serve` runs no Java, so the file is all that there is.
  await goToSlide(page, 12);
  await expect(page.getByRole('tab', { name: 'Fibonacci.java' })).toBeVisible();
  await button(page, 'Stop presenting').click();
  const saved = await downloaded(page, () => fromMenu(page, 'More', 'Save run'));
  await openLab(page, 'maze');
  await chooseFile(page, 'talk.run.json', saved);
  await expect(page.getByRole('tab', { name: 'Fibonacci.java' })).toBeVisible();
  await button(page, 'Present').click();
  await slider(page).fill('5');
  await expect(phone.locator('.line-next')).toHaveText('int one = fib(n - 1);');
  await expect(room(phone)).toHaveText('Following the presenter');
  expect(workers).toEqual([]);
});
